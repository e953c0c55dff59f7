# shellcheck shell=sh
# Part of mark.sh: finds the programs among a student's sources, and builds and runs one of them.

# with_lines_of LIST COMMAND... runs the command, with each line of the file LIST as one more argument.
with_lines_of() {
    list=$1
    shift
    while IFS= read -r line; do
        set -- "$@" "$line"
    done <"$list"
    "$@"
}

# Prints the start of a source, without what an editor may change: line ends and a byte order mark.
bare_text() {
    head -c "$most_bytes" <"$1" | tr -d ' \t\r\n\000\200-\377'
}

is_unchanged_starter() {
    [ "$(bare_text "$1")" = "$(bare_text "$kit/starter.c")" ]
}

is_named_mine() {
    case $1 in
    */[mM][iI][nN][eE].[cC] | */[mM][iI][nN][eE].[cC][pP][pP]) return 0 ;;
    *) return 1 ;;
    esac
}

# has_main DESK SOURCE. A call of main() does not count.
has_main() {
    write_code "$1/code" "$2"
    grep -q -E '(^|[^A-Za-z0-9_])(_t)?main *[(][^;]*[{]' "$1/code.txt"
}

# Writes DESK/sources. The unchanged starter is left out, unless there is nothing else.
list_sources() {
    : >"$1/starters"
    find "$1/copy" -type f | sort | while IFS= read -r source; do
        is_source "$source" || continue
        if is_unchanged_starter "$source"; then
            printf '%s\n' "$source" >"$1/starters"
        else
            printf '%s\n' "$source"
        fi
    done >"$1/sources"
    [ -s "$1/sources" ] || cp "$1/starters" "$1/sources"
}

# Divides DESK/sources into DESK/programs, in the order in which to try them, and DESK/parts, which
# have no main(). A source that another one includes must not be compiled a second time.
find_programs() {
    : >"$1/parts"
    source_count=$(wc -l <"$1/sources")
    while IFS= read -r source; do
        if [ "$source_count" -eq 1 ] || has_main "$1" "$source"; then
            is_named_mine "$source" && rank=1 || rank=2
            printf '%d %d %s\n' "$rank" "$(wc -c <"$source")" "$source"
        elif ! grep -q -x -F -e "$source" "$1/included"; then
            printf '%s\n' "$source" >>"$1/parts"
        fi
    done <"$1/sources" >"$1/ranks"
    sort -k 1,1n -k 2,2nr "$1/ranks" | cut -d ' ' -f 3- >"$1/programs"
    # If there is no main() at all, the compiler will say why.
    [ -s "$1/programs" ] || head -n 1 "$1/sources" >"$1/programs"
}

# list_parts DESK PROGRAM WHICH prints the program's source, and then all, near or none of the parts.
list_parts() {
    printf '%s\n' "$2"
    while IFS= read -r part; do
        if [ "$3" = all ] || { [ "$3" = near ] && [ "${part%/*}" = "${2%/*}" ]; }; then
            [ "$part" = "$2" ] || printf '%s\n' "$part"
        fi
    done <"$1/parts"
}

# try_build JOB DESK builds JOB/files. Only the errors of the first try are kept.
try_build() {
    with_lines_of "$1/files" build_program "$1" "$2/copy/" && return
    [ -f "$1/first-errors" ] || cp "$1/compiler-errors.txt" "$1/first-errors"
    rm "$1/compiler-errors.txt"
    return 1
}

# build_with_parts JOB DESK PROGRAM leaves the sources and flags that worked in JOB/files. Stand-ins
# are tried first, because MinGW's own getch would wait for a key. But a student may have written a
# getch too, so the program is also tried without them.
build_with_parts() {
    for which in all near none; do
        list_parts "$2" "$3" $which >"$1/files"
        ! cmp -s "$1/files" "$1/tried" || continue
        cp "$1/files" "$1/tried"
        with_lines_of "$1/tried" find_stand_ins "$1" "$2" && try_build "$1" "$2" && return
        cp "$1/tried" "$1/files" && : >"$1/stand-ins"
        try_build "$1" "$2" && return
        [ "$status" != timeout ] || break
    done
    mv "$1/first-errors" "$1/compiler-errors.txt"
    return 1
}

# fails_all_of_stage_1 JOB DESK. So does the game of part two, which need not be run further.
fails_all_of_stage_1() {
    with_lines_of "$1/files" run_stage "$1" 1 "$most_timeouts" "$1/program.exe"
    run_checker "$1" "$2/copy/"
    grep -q '^0 1' "$1/results.txt" && ! grep -q -E '^(9|10) 1' "$1/results.txt"
}

# check_program JOB DESK PROGRAM. mine.c, or a student's only program, is always run on every case.
check_program() {
    make_job "$1"
    if build_with_parts "$1" "$2" "$3"; then
        if is_named_mine "$3" || [ "$(wc -l <"$2/programs")" -eq 1 ] ||
            ! fails_all_of_stage_1 "$1" "$2"; then
            with_lines_of "$1/files" find_warnings "$1" "$2/copy/"
            with_lines_of "$1/files" run_cases "$1" "$1/program.exe"
        fi
    fi
    write_report "$1" "$2/copy/" || [ $? = 1 ] || exit 2
}
