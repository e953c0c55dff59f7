# shellcheck shell=sh disable=SC2034,SC2154
# Part of check.sh: runs the cases.

# run_program SECONDS PROGRAM runs the case $name.
run_program() {
    cd "$job/run" 2>/dev/null || { mkdir -p "$job/run" && cd "$job/run"; } || exit 2
    [ ! -f "$job/$name.output" ] || rm -f "$job/$name.output" "$job/$name.errors"
    run_limited "$1" "$job/cases/$name.in" "$name" "$2"
}

# The time has run out for the first time. That may be an endless loop. But the computer may have
# paused, or a sanitizer may have hung at its start. A run without sanitizers tells which it was.
find_cause_of_timeout() {
    plain=$program
    if [ $# -gt 0 ] && [ -n "$array_flags" ]; then
        plain=$job/plain.exe
        [ -f "$plain" ] || build plain.exe "-w $steady_flags" "$@"
    fi
    run_program $run_seconds "$plain" || return
    if [ "$plain" != "$program" ] && ! run_program $run_seconds "$program"; then
        program=$plain
        rm -f "$job/arrays-checked.txt"
        run_program $run_seconds "$program"
    fi
}

# Runs the cases of the stage $stage that have not run yet, until $allowed of them have timed out.
run_stage() {
    stop_at=$((timeouts + allowed))
    for path in "$job/cases/$stage"*.in; do
        name=${path##*/}
        name=${name%.in}
        [ -f "$path" ] || continue # the stage has no cases
        [ ! -f "$job/$name.status" ] || continue
        [ $timeouts -lt $stop_at ] && [ $timeouts -lt $most_timeouts ] || return
        if [ $timeouts = 0 ]; then
            run_program $run_seconds "$program" || find_cause_of_timeout "$@"
        else
            run_program $short_seconds "$program"
        fi
        echo "$status" >"$job/$name.status"
        [ "$status" != timeout ] || timeouts=$((timeouts + 1))
    done
}

# In the first round, a stage may have only 3 timeouts. So one stage cannot use up all the time.
run_cases() {
    timeouts=0
    for allowed in 3 $most_timeouts; do
        for stage in 1 2 3 4 5 6 7 8 9; do
            run_stage "$@"
        done
    done
}
