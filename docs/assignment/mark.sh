#!/bin/sh
# Marks a class. For the teacher only: do not hand this file out.
#
#     sh mark.sh [--lang en|zh] [--from moodle|canvas|blackboard] SUBMISSIONS RESULTS
#
# Each file or folder in SUBMISSIONS is one student, unless --from gathers them. RESULTS must be new
# or empty. It gets marks.csv, games.csv, each student's report, sources and games, and the fresh cases.
# SEED=N makes the same fresh cases again. CASES and CC are as for check.sh, whose parts compile and
# run each program. The status is 0 once every row is written, and otherwise 2.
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
. "$kit/teacher/fresh.sh"
. "$kit/teacher/export.sh"
. "$kit/teacher/files.sh"
. "$kit/teacher/zips.sh"
. "$kit/teacher/stand-ins.sh"
. "$kit/teacher/sources.sh"
. "$kit/teacher/programs.sh"
. "$kit/teacher/lenient.sh"
. "$kit/teacher/games.sh"
. "$kit/teacher/notes.sh"
. "$kit/teacher/marks.sh"
. "$kit/teacher/class.sh"
. "$kit/teacher/results.sh"

export LAST_STAGE=7 # stage 1 is the starter's, so the mark is the mean of the others
most_timeouts=36    # these take 24 seconds

platform=
while [ $# -ge 2 ]; do
    case $1 in
    --lang) choose_language "$2" ;;
    --from) platform=$2 && need_platform "$2" ;;
    *) break ;;
    esac
    shift 2
done
[ $# = 2 ] || give_up "run it as: %s" "sh mark.sh [--lang en|zh] [--from PLATFORM] SUBMISSIONS RESULTS"
submissions=$(cd -P -- "$1" 2>/dev/null && pwd) || give_up "%s is not a folder" "$1"
[ -n "$(ls "$submissions")" ] || give_up "there is no submission in %s" "$1"
make_results_folder "$2" "$submissions"

make_work_folder
trap 'stop_everything; stop_children; remove_work_folder' EXIT
need_room
copy_cases
find_compiler
start_building_checker
add_fresh_cases
find_flags
find_flags_for_other_standards
find_zero_flags
copy_stand_ins
prepare_for_sources
prepare_for_games
list_names "$submissions"
gather_students "$platform" >"$work/students"
wait_for_helpers
need_tool checker
mark_class
need_room
write_results "$2" || give_up "cannot write to the folder %s" "$2"
say "The marks are in %s." "$2/marks.csv" | printable >&2
describe_gathering "$platform" >&2
print_summary >&2
