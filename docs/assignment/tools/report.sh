# shellcheck shell=sh disable=SC2034,SC2154
# Part of check.sh: checks one program, and has checker.c write its report.

# Sets $result to the status of checker.c, and leaves its report in $job/report.txt.
write_report() {
    [ -z "$checker_build" ] || wait "$checker_build" || exit 2
    checker_build=
    rm -f "$job/shown.txt" "$job/note.txt"
    : >"$job/passed.txt"
    : >"$job/failed.txt"
    cd "$source_folder" || exit 2
    "$work/checker.exe" --lang "$language" --report "$job/" "$@" >"$job/report.txt"
    result=$?
}

# Finding the line of a crash is slow. So it is done afterwards, only for the case that is shown.
find_line_of_crash() {
    [ -f "$job/shown.txt" ] && read -r name <"$job/shown.txt" &&
        grep -q 'ERROR: AddressSanitizer' "$job/$name.errors" || return
    mv "$job/$name.errors" "$job/first.errors"
    ASAN_OPTIONS=$sanitizer_options
    run_program $compile_seconds "$program"
    grep -q 'ERROR: AddressSanitizer' "$job/$name.errors" || mv "$job/first.errors" "$job/$name.errors"
    write_report "$@"
}

# check FILE... checks the sources in $source_folder. With no FILE, it checks $program.
# Each program gets a new folder and new copies of the cases, so that it cannot disturb the next.
check() {
    job=$(mktemp -d "$work/job.XXXXXX") && cp "$kit/chinese.txt" "$job" || exit 2
    if [ "$mode" = --csv ]; then
        cp -R "$work/cases" "$job" || exit 2
    else # there is only one program, and moving is quicker
        mv "$work/cases" "$job" || exit 2
    fi
    (cd "$job/cases" && printf '%s\n' *.in) >"$job/cases.txt"
    export TMPDIR="$work" ASAN_OPTIONS="$sanitizer_options:symbolize=0"
    if [ $# = 0 ] || build_program "$@"; then
        run_cases "$@"
    fi
    write_report "$@"
    find_line_of_crash "$@"
    cd "$start_folder" || exit 2
}

# Checks one source or program. If it is neither, this fails and sets $note.
check_file() {
    program=$(full_path "$1")
    source_folder=${program%/*}/
    note=
    if [ ! -f "$program" ] || [ ! -r "$program" ]; then
        note=$(say "the file is missing, or cannot be read")
    elif is_source "$program"; then
        check "./${program##*/}"
    elif [ -x "$program" ]; then
        check
    else
        note=$(say "the file is not a program, and its name does not end in .c or .cpp")
    fi
    [ -z "$note" ]
}
