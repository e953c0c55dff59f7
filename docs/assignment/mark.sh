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

# ---- The cases ----

# Makes $work/fresh, and $work/cases with both the public and the fresh cases.
make_cases() {
    SEED=${SEED:-$(od -An -N4 -tu4 /dev/urandom | tr -d ' \n')}
    case $SEED in
    '' | *[!0-9]* | ???????????*) give_up "SEED must be a whole number of at most 10 digits" ;;
    esac
    copy_cases
    for path in "$work"/cases/[89]*.in; do
        [ ! -f "$path" ] || give_up "there are only 7 stages, so %s cannot be marked" "${path##*/}"
    done
    find_compiler
    build_tool checker
    build_tool solution
    need_tool solution
    find_flags
    find_flags_for_old_code
    mkdir "$work/fresh"
    (cd "$work" && SEED=$SEED awk -f "$kit/teacher/fresh.awk") ||
        give_up "cannot make fresh cases with solution.c"
    cp "$work"/fresh/* "$work/cases" || exit 2
}

# ---- What a student handed in ----

# Lists the files of the submission $1, from its own folder $from. CMake's own files are left out.
list_files() {
    if [ -d "$1" ]; then
        from=$1
        (cd "$1" && find . \( -name '.?*' -o -name CMakeFiles \) -prune -o -type f -print | sort)
    else
        from=$desk/single
        file=$(printf '%s\n' "${1##*/}" | printable)
        mkdir "$from"
        [ ! -f "$1" ] || cp "$1" "$from/$file"
        printf '%s\n' "./$file"
    fi
} 2>/dev/null

# Copies the sources and the headers to $desk/copy, so that no report shows the teacher's folders.
copy_files() {
    while IFS= read -r file; do
        if is_source "$file" || is_header "$file"; then
            mkdir -p "$desk/copy/${file%/*}" && cp "$from/$file" "$desk/copy/$file" 2>/dev/null
        fi
    done <"$desk/files"
}

# Lists the files in the current folder, which is $desk/copy.
list_copies() {
    find . -type f | sort
}

count_sources() {
    list_copies | while IFS= read -r file; do
        ! is_source "$file" || echo
    done | wc -l
}

is_checker() {
    [ "${1##*/}" = checker.c ]
}

# An editor may have changed the line ends, or added a byte order mark.
is_unchanged_starter() {
    [ "${1##*/}" = starter.c ] &&
        [ "$(tr -d ' \t\r\n\200-\377' <"$1")" = "$(tr -d ' \t\r\n\200-\377' <"$kit/starter.c")" ]
}

# leave_out TEST removes each source that passes the test, unless it is the only source.
leave_out() {
    list_copies | while IFS= read -r copy; do
        if "$1" "$copy" && [ "$(count_sources)" -gt 1 ]; then
            rm "$copy"
        fi
    done
}

all_text() {
    find . -type f -exec cat {} + | tr -d '\000'
}

# A source that another one includes is compiled there, and must not be compiled a second time.
is_included() {
    is_source "$1" && all_text | grep '^[[:space:]]*#[[:space:]]*include' |
        grep -q -F -e "\"${1##*/}\"" -e "/${1##*/}\""
}

# Says what to do about an archive, if the student handed one in.
describe_archive() {
    archive=$(grep -i -E '\.(zip|rar|7z|tar|gz|tgz|bz2|xz)$' "$desk/files" | head -n 1)
    [ -n "$archive" ] &&
        say "%s is an archive. Unpack it into a folder, and mark that folder." "${archive##*/}"
}

describe_missing_source() {
    describe_archive && return
    other=$(head -n 1 "$desk/files")
    if [ -z "$other" ]; then
        say "The folder is empty, or cannot be read. Ask for the .c file."
    elif is_source "$other"; then
        say "%s cannot be read. Ask for the .c file." "${other##*/}"
    else
        say "%s is not a C source: its name does not end in .c or .cpp. Ask for the .c file." \
            "${other##*/}"
    fi
}

# ---- Checking one student ----

# run_check [FILE]... checks the files in the current folder, and any more that are given.
# It runs in the background, so that a signal can stop it at once.
run_check() {
    while IFS= read -r copy; do
        if is_header "$copy"; then
            set -- "$@" "-I$PWD/${copy%/*}"
        elif ! is_included "$copy"; then
            set -- "$@" "$PWD/${copy#./}"
        fi
    done <"$desk/copies"
    (
        trap 'stop_everything; exit 2' TERM
        job=$desk/job
        rm -rf "$job"
        make_job "$job"
        if build_program "$job" "$desk/copy/" "$@"; then
            find_warnings "$job" "$desk/copy/" "$@"
            run_cases "$job" "$job/program.exe" "$@"
        fi
        write_report "$job" "$desk/copy/" || [ $? = 1 ] || exit 2
        sed -n 's/^10 //p' "$job/results.txt" >"$desk/passed.txt"
        sed -n 's/^0 //p' "$job/results.txt" >"$desk/failed.txt"
        cp "$job/report.txt" "$job/note.txt" "$desk"
    ) 2>/dev/null </dev/null &
    running=$!
    wait "$running"
    checked=$?
    running=
}

was_compiled() {
    [ -s "$desk/passed.txt" ] || [ -s "$desk/failed.txt" ]
}

# Checks again with stand-ins, if the sources use anything that only Windows has.
try_stand_ins() {
    pattern='conio\.h|windows\.h|[a-z]*(scanf|printf)_s|_?getche?'
    used=$(all_text | tr -cs 'A-Za-z0-9_.' '\n' | grep -i -x -E "$pattern" | sort -u | tr '\n' ' ')
    [ -n "$used" ] || return
    cp -R "$kit/teacher/windows" .stand-ins
    for word in $used; do # Windows also finds <Windows.h>, with a capital
        case $word in
        [wW]*.[hH]) [ -f ".stand-ins/$word" ] || cp .stand-ins/windows.h ".stand-ins/$word" ;;
        *.[hH]) : >".stand-ins/$word" ;;
        esac
    done
    run_check "-I$PWD/.stand-ins" "-include$PWD/.stand-ins/functions.h"
    stand_ins=$(say "Stand-ins were used for what only Windows has: %s." "${used% }")
    printf '\n%s\n' "$stand_ins" >>"$desk/report.txt"
}

add_note() {
    [ -z "$1" ] || note="$note${note:+ | }$1"
}

# Leaves report.txt, passed.txt and failed.txt in $desk, and sets $note.
check_student() {
    note='' stand_ins=''
    mkdir "$desk/copy" && cd "$desk/copy" || exit 2
    list_files "$1" >"$desk/files"
    copy_files
    leave_out is_checker
    leave_out is_unchanged_starter
    list_copies >"$desk/copies"
    if [ "$(count_sources)" -eq 0 ]; then
        note=$(describe_missing_source | printable)
        printf '%s\n' "$note" >"$desk/report.txt"
        return
    fi

    run_check
    was_compiled || try_stand_ins
    if [ "$checked" -gt 1 ]; then
        note=$(say "The check could not be finished. Run check.sh on this program alone.")
        printf '%s\n' "$note" >"$desk/report.txt"
        return
    fi
    note=$(cat "$desk/note.txt")
    [ -z "$note" ] || add_note "$(describe_archive)"
    add_note "$stand_ins"
}

# ---- The marks ----

# Prints the numbers of a row. Each is rounded down, so only a perfect score is 100.
# Fails if every public case passes, and most fresh ones do not.
print_marks() {
    SEED=$SEED awk '
        function percent(group) {
            return cases[group] ? int(100 * passed[group] / cases[group]) : 0
        }
        {
            stage = substr($0, 1, 1)
            kind = index($0, "-a-random-game." ENVIRON["SEED"] "-") ? "fresh" : "public"
            cases[stage]++
            cases[kind]++
        }
        FILENAME ~ /passed.txt$/ {
            passed[stage]++
            passed[kind]++
        }
        END {
            for (stage = 2; stage <= 7; stage++)
                sum += percent(stage)
            printf "%d", sum / 6
            for (stage = 1; stage <= 7; stage++)
                printf ",%d", percent(stage)
            printf ",%d", percent("fresh")
            exit (percent("public") == 100 && percent("fresh") < 50)
        }' "$desk/passed.txt" "$desk/failed.txt"
}

# Writes the row and the report of the submission $1. Each student has a folder of their own, $desk.
mark_student() {
    student=${1##*/}
    : >"$desk/passed.txt"
    : >"$desk/failed.txt"
    check_student "$1"
    if ! marks=$(print_marks); then
        first_failure=$note
        note=$(say "Every public case passes, but most fresh ones fail. Read this program.")
        add_note "$first_failure"
    fi
    cp "$desk/report.txt" "$work/reports/$student.txt" 2>/dev/null ||
        add_note "$(say "No report was saved. Give this submission a shorter name.")"
    printf '%s,%s,%s\n' "$(csv_field "$student")" "$marks" "$(csv_field "$note")" >"$desk/row"
    echo >>"$work/done"
    printf '[%d/%d] %s: %s\n' "$(wc -l <"$work/done")" "$class_size" "$student" "${marks%%,*}" |
        printable >&2
}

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

# ---- The script starts here ----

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
