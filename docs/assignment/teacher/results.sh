# shellcheck shell=sh
# Part of mark.sh: the folder RESULTS, and the closing summary.

# make_results_folder RESULTS SUBMISSIONS makes nothing until it knows that the place is allowed.
make_results_folder() {
    local given="$1" submissions="$2" results='' existing=''
    results=$(full_path "$given")
    existing=$results
    while [ ! -d "$existing" ] && [ "$existing" != "$(dirname "$existing")" ]; do
        existing=$(dirname "$existing")
    done
    case $(cd -P "$existing" && pwd)/ in
    "$submissions"/*) give_up "%s is among the submissions; name a folder outside them" "$given" ;;
    esac
    case /${results#"$existing"}/ in
    */../*) give_up "cannot write to the folder %s" "$given" ;; # it leads out of a folder that is not there
    esac
    if [ -e "$results" ] && [ -n "$(ls -A "$results")" ]; then
        give_up "%s is not empty; name a new folder for the results" "$given"
    fi
    { mkdir -p "$results" 2>/dev/null && [ -w "$results" ]; } ||
        give_up "cannot write to the folder %s" "$given"
}

# Prints the file $1 of each student, in order.
for_each_student() {
    local number=''
    for number in $(seq "$(count_students <"$work/students")"); do
        cat "$work/$number/$1" || return 2
    done
}

# print_table HEADER ROWS prints a CSV file, from the file ROWS of each student.
print_table() {
    printf '\357\273\277' # with this byte order mark, Excel reads the file as UTF-8
    echo "$1"
    for_each_student "$2"
}

# RESULTS is filled only at the end. So after Ctrl+C it is still empty, and can be used again.
write_results() {
    local given="$1" results='' stages=''
    results=$(full_path "$given")
    stages=$(seq "$LAST_STAGE" | sed 's/^/stage/' | join_lines ,)
    print_table "student,mark,$stages,fresh,note" row >"$work/marks.csv" || return
    print_table student,game,source,note game-rows >"$work/games.csv" || return
    trap '' HUP INT TERM
    echo "$SEED" >"$results/seed.txt" &&
        cp -R "$work/fresh" "$results/cases" &&
        cp -R "$work/reports" "$work/sources" "$work/games" "$results" &&
        cp "$work/games.csv" "$work/marks.csv" "$results"
}

print_summary() {
    local mean=''
    for_each_student to-check >"$work/to-check"
    mean=$(for_each_student mark | awk -F / '{ sum += $1 } END { printf "%.1f", sum / NR }')
    say "Students: %d. Mean mark: %s. Students to check: %d." \
        "$(count_students <"$work/students")" "$mean" "$(wc -l <"$work/to-check")"
    cat "$work/to-check"
}
