#!/bin/sh
# Compiles a Minesweeper program, and runs it on the cases of the assignment, with a time limit.
# Then checker.c compares the outputs, and writes the report.
#
#     sh check.sh [--lang en|zh] FILE             a line for each stage, and the first failure
#     sh check.sh [--lang en|zh] --csv FILE...    a row of CSV for each file
#
# A FILE that ends in .c, .cpp, .cc or .cxx is compiled first. Any other FILE is run as it is.
# CASES=FOLDER uses other cases, and CC=COMMAND uses another compiler.
# The status is 0 if all cases pass, 1 if not, and 2 if the check could not be done.
# shellcheck source-path=SCRIPTDIR disable=SC3043 # "local" is not in POSIX, but every sh has it
set -u
unset CDPATH
kit=$(cd "$(dirname "$0")" && pwd) || exit 2
. "$kit/tools/common.sh"
. "$kit/tools/limits.sh"
. "$kit/tools/compiler.sh"
. "$kit/tools/compile.sh"
. "$kit/tools/cases.sh"
. "$kit/tools/report.sh"
. "$kit/tools/csv.sh"

# Says why the FILE cannot be checked, or nothing if it can.
describe_problem() {
    local path="$1"
    if [ ! -f "$path" ] || [ ! -r "$path" ]; then
        say "the file is missing, or cannot be read"
    elif ! is_source "$path" && [ ! -x "$path" ]; then
        say "the file is not a program, and its name does not end in .c or .cpp"
    fi
}

# check JOB FILE WARNINGS has the status of checker.c. WARNINGS is yes or no.
check() {
    local job="$1" path="$2" wants_warnings="$3" folder='' result=''
    folder=$(compiler_path "${path%/*}/")
    folder=${folder%/}/
    local file="$folder${path##*/}"
    make_job "$job"
    if ! is_source "$file"; then
        run_cases "$job" "$file"
    elif find_flags && build_program "$job" "$folder" "$array_flags" "$file"; then
        [ "$wants_warnings" = no ] || find_warnings "$job" "$folder" "$file"
        run_cases "$job" "$job/program.exe" "$file"
    fi
    write_report "$job" "$folder"
    result=$?
    if [ $result = 1 ] && run_with_zeros "$job" "$file"; then
        run_checker "$job" "$folder"
        return
    fi
    return $result
}

print_report() {
    local given="$1" path='' problem='' result=''
    path=$(full_path "$given")
    problem=$(describe_problem "$path")
    [ -z "$problem" ] || give_up "%s: %s" "$given" "$problem"
    check "$work/job" "$path" yes
    result=$?
    cat "$work/job/report.txt" || exit 2
    [ $result -le 1 ] || exit 2
    return $result
}

print_csv() {
    local total='' number=0 given='' path='' problem='' counts='' note=''
    echo "file,stages,passed,cases,note"
    total=$(find "$work/cases" -name '*.in' | wc -l)
    for given in "$@"; do
        number=$((number + 1))
        path=$(full_path "$given")
        problem=$(describe_problem "$path")
        counts=0,0
        if [ -n "$problem" ]; then
            note=$problem
        elif check "$work/$number" "$path" no || [ $? = 1 ]; then
            counts=$(count_passed <"$work/$number/results.txt")
            note=$(cat "$work/$number/note.txt")
        else
            note=$(say "the check could not be finished")
        fi
        printf '%s,%s,%d,%s\n' "$(csv_field "$given")" "$counts" "$total" "$(csv_field "$note")" ||
            give_up "cannot write the CSV"
        rm -rf "${work:?}/$number"
    done
    [ "${has_sanitizers:-}" != no ] ||
        say "Not checked here: whether the program always stays inside its arrays." >&2
}

if [ "${1:-}" = --lang ]; then
    choose_language "${2:-}"
    shift 2
fi
if [ "${1:-}" = --csv ] && [ $# -gt 1 ]; then
    task=print_csv
    shift
elif [ $# = 1 ] && { [ "${1#-}" = "$1" ] || is_source "$1"; }; then
    task=print_report
else
    give_up "run it as: %s" "sh check.sh [--lang en|zh] FILE   or   --csv FILE..."
fi

make_work_folder
trap 'stop_everything; remove_work_folder' EXIT
need_room
copy_cases
find_compiler
start_building_checker
$task "$@"
