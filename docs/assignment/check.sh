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
set -u
unset CDPATH
kit=$(cd "$(dirname "$0")" && pwd) || exit 2
# shellcheck source=docs/assignment/tools/common.sh
. "$kit/tools/common.sh"

compile_seconds=20
run_seconds=3
short_seconds=0.5 # for the later cases of a program that has shown an endless loop
most_timeouts=6   # after this many, the remaining cases are not run
output_bytes=100000

# A leak does not fail a case. A program that takes a gigabyte of memory is stopped.
sanitizer_options=detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:handle_sigill=1
sanitizer_options=$sanitizer_options:soft_rss_limit_mb=1000

# shellcheck source=docs/assignment/tools/limits.sh
. "$kit/tools/limits.sh"
# shellcheck source=docs/assignment/tools/compile.sh
. "$kit/tools/compile.sh"
# shellcheck source=docs/assignment/tools/cases.sh
. "$kit/tools/cases.sh"
# shellcheck source=docs/assignment/tools/report.sh
. "$kit/tools/report.sh"
# shellcheck source=docs/assignment/tools/csv.sh
. "$kit/tools/csv.sh"

if [ "${1:-}" = --lang ]; then
    choose_language "${2:-}"
    shift 2
fi
case $#,${1:-} in
0, | 1,-*) mode=wrong ;;
*,--csv | *,--for-mark-sh) mode=$1 && shift ;;
1,*) mode=one ;;
*) mode=wrong ;;
esac
[ "$mode" != wrong ] || give_up "run it as: %s" "sh check.sh [--lang en|zh] FILE   or   --csv FILE..."

setsid=$(command -v setsid)
start_folder=$PWD
runs=0 timer='' checker_build='' flags_found='' steady_flags='' has_sanitizers=''
make_work_folder
trap clean_up EXIT
trap 'exit 2' HUP INT PIPE TERM
copy_cases "$work/cases"
find_compiler
build_tool checker.c "$work/checker.exe" & # it is needed only for the report
checker_build=$!

case $mode in
--csv)
    print_csv "$@"
    exit 0
    ;;
--for-mark-sh) # FOLDER FILE... The files are one program. FOLDER gets what mark.sh needs.
    most_timeouts=36 # these take 24 seconds
    source_folder=$PWD
    folder=$1
    shift
    check "$@"
    cp "$job/passed.txt" "$job/failed.txt" "$job/note.txt" "$folder" || exit 2
    ;;
*) check_file "$1" || give_up "%s: %s" "$1" "$note" ;;
esac
cat "$job/report.txt" && [ "$result" -le 1 ] || exit 2
exit "$result"
