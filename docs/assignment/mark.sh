#!/bin/sh
# Marks a class. For the teacher only: do not hand this file out.
#
#     sh mark.sh [--lang en|zh] SUBMISSIONS RESULTS
#
# Each file or folder in SUBMISSIONS is one student. RESULTS must be new or empty. It gets
# marks.csv, a report for each student, and the fresh cases with their seed.
# SEED=N makes the same fresh cases again. CASES and CC are as for check.sh, which compiles and runs
# each program. The status is 0 once every row is written, and otherwise 2.
# shellcheck source-path=SCRIPTDIR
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
most_timeouts=36 # these take 24 seconds

is_header() {
    case $1 in
    *.[hH] | *.[hH][hH] | *.[hH][pP][pP] | *.[hH][xX][xX]) return 0 ;;
    *) return 1 ;;
    esac
}

. "$kit/teacher/fresh.sh"
. "$kit/teacher/files.sh"
. "$kit/teacher/programs.sh"
. "$kit/teacher/marks.sh"
. "$kit/teacher/class.sh"

if [ "${1:-}" = --lang ]; then
    choose_language "${2:-}"
    shift 2
fi
[ $# = 2 ] || give_up "run it as: %s" "sh mark.sh [--lang en|zh] SUBMISSIONS RESULTS"
submissions=$(cd -P -- "$1" 2>/dev/null && pwd) || give_up "%s is not a folder" "$1"
[ -n "$(ls "$submissions")" ] || give_up "there is no submission in %s" "$1"
results=$(full_path "$2")
results_name=$2
set -- "$submissions"/*
if [ -e "$results" ] && [ -n "$(ls -A "$results")" ]; then
    give_up "%s is not empty; name a new folder for the results" "$results_name"
fi
{ mkdir -p "$results" 2>/dev/null && [ -w "$results" ]; } ||
    give_up "cannot write to the folder %s" "$results_name"
case $(cd -P "$results" && pwd)/ in
"$submissions"/*)
    rmdir "$results"
    give_up "%s is among the submissions; name a folder outside them" "$results_name"
    ;;
esac

running=
make_work_folder
trap 'trap "" HUP INT TERM; stop_running; remove_work_folder' EXIT
trap 'exit 2' HUP INT PIPE TERM
make_cases
mark_class "$@"
write_results || give_up "cannot write to the folder %s" "$results_name"
say "The marks are in %s." "$results_name/marks.csv" | printable >&2
