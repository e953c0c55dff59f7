# shellcheck shell=sh
# Part of mark.sh: marks several students at once, and writes the results.

# Several workers run at once. A worker takes a student by making that student's folder.
work_through_class() {
    trap 'stop_running; exit 2' HUP TERM
    running=
    number=0
    for submission in "$@"; do
        number=$((number + 1))
        desk=$work/student$number
        if mkdir "$desk" 2>/dev/null; then
            mark_student "$submission"
        fi
    done
}

stop_running() {
    # shellcheck disable=SC2086 # it is a list of process numbers
    [ -z "$running" ] || kill $running 2>/dev/null
    wait
}

mark_class() {
    class_size=$#
    workers=$(nproc 2>/dev/null || sysctl -n hw.physicalcpu 2>/dev/null || echo 1)
    [ "$workers" -le 4 ] || workers=4
    mkdir "$work/reports"
    while [ "$workers" -gt 0 ]; do
        work_through_class "$@" &
        running="$running $!"
        workers=$((workers - 1))
    done
    wait
    running=
}

# RESULTS is filled only at the end. So after Ctrl+C it is still empty, and can be used again.
write_results() {
    printf '\357\273\277%s\n' "student,mark,stage1,stage2,stage3,stage4,stage5,stage6,stage7,fresh,note" \
        >"$work/marks.csv" || return
    number=0
    while [ $number -lt "$class_size" ]; do
        number=$((number + 1))
        cat "$work/student$number/row" >>"$work/marks.csv" || return
    done
    trap '' HUP INT TERM
    echo "$SEED" >"$results/seed.txt" &&
        cp -R "$work/fresh" "$results/cases" &&
        cp -R "$work/reports" "$work/marks.csv" "$results"
}
