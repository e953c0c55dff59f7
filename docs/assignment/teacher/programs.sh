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
    desk=$1 source=$2
    write_code "$desk/code" "$source"
    grep -q -E '(^|[^A-Za-z0-9_])(_t)?main *[(][^;]*[{]' "$desk/code.txt"
}

# Writes DESK/sources. The unchanged starter is left out, unless there is nothing else.
list_sources() {
    desk=$1
    : >"$desk/starters"
    find "$desk/copy" -type f | sort | while IFS= read -r source; do
        is_source "$source" || continue
        if is_unchanged_starter "$source"; then
            printf '%s\n' "$source" >"$desk/starters"
        else
            printf '%s\n' "$source"
        fi
    done >"$desk/sources"
    [ -s "$desk/sources" ] || cp "$desk/starters" "$desk/sources"
}

# Divides DESK/sources into DESK/programs, in the order in which to try them, and DESK/parts, which
# have no main(). A source that another one includes must not be compiled a second time.
find_programs() {
    desk=$1
    : >"$desk/parts"
    source_count=$(wc -l <"$desk/sources")
    while IFS= read -r source; do
        if [ "$source_count" -eq 1 ] || has_main "$desk" "$source"; then
            is_named_mine "$source" && rank=1 || rank=2
            printf '%d %d %s\n' "$rank" "$(wc -c <"$source")" "$source"
        elif ! grep -q -x -F -e "$source" "$desk/included"; then
            printf '%s\n' "$source" >>"$desk/parts"
        fi
    done <"$desk/sources" >"$desk/ranks"
    sort -k 1,1n -k 2,2nr "$desk/ranks" | cut -d ' ' -f 3- >"$desk/programs"
    # If there is no main() at all, the compiler will say why.
    [ -s "$desk/programs" ] || head -n 1 "$desk/sources" >"$desk/programs"
}

# list_parts DESK PROGRAM WHICH prints the program's source, and then all, near or none of the parts.
list_parts() {
    desk=$1 main_source=$2 which=$3
    printf '%s\n' "$main_source"
    while IFS= read -r part; do
        if [ "$which" = all ] || { [ "$which" = near ] && [ "${part%/*}" = "${main_source%/*}" ]; }; then
            [ "$part" = "$main_source" ] || printf '%s\n' "$part"
        fi
    done <"$desk/parts"
}

# try_build JOB DESK builds JOB/files. Only the errors of the first try are kept.
try_build() {
    job=$1 desk=$2
    with_lines_of "$job/files" build_program "$job" "$desk/copy/" && return
    [ -f "$job/first-errors" ] || cp "$job/compiler-errors.txt" "$job/first-errors"
    rm "$job/compiler-errors.txt"
    return 1
}

# build_with_parts JOB DESK PROGRAM leaves the sources and flags that worked in JOB/files. Stand-ins
# are tried first, because MinGW's own getch would wait for a key. But a student may have written a
# getch too, so the program is also tried without them.
build_with_parts() {
    job=$1 desk=$2 main_source=$3
    for which in all near none; do
        list_parts "$desk" "$main_source" $which >"$job/files"
        ! cmp -s "$job/files" "$job/tried" || continue
        cp "$job/files" "$job/tried"
        with_lines_of "$job/tried" find_stand_ins "$job" "$desk" && try_build "$job" "$desk" && return
        cp "$job/tried" "$job/files" && : >"$job/stand-ins"
        try_build "$job" "$desk" && return
        [ "$status" != timeout ] || break
    done
    mv "$job/first-errors" "$job/compiler-errors.txt"
    return 1
}

# fails_all_of_stage_1 JOB DESK. So does the game of part two, which need not be run further.
fails_all_of_stage_1() {
    job=$1 desk=$2
    with_lines_of "$job/files" run_stage "$job" 1 "$most_timeouts" "$job/program.exe"
    run_checker "$job" "$desk/copy/"
    with_lines_of "$job/files" run_leniently "$job" 1
    run_checker "$job" "$desk/copy/"
    grep -q '^0 1' "$job/results.txt" && ! grep -q -E '^(9|10) 1' "$job/results.txt"
}

# check_program JOB DESK PROGRAM. mine.c, or a student's only program, is always run on every case.
check_program() {
    job=$1 desk=$2 main_source=$3
    make_job "$job"
    if build_with_parts "$job" "$desk" "$main_source"; then
        if is_named_mine "$main_source" || [ "$(wc -l <"$desk/programs")" -eq 1 ] ||
            ! fails_all_of_stage_1 "$job" "$desk"; then
            with_lines_of "$job/files" find_warnings "$job" "$desk/copy/"
            with_lines_of "$job/files" run_cases "$job" "$job/program.exe"
            run_checker "$job" "$desk/copy/" && return
            with_lines_of "$job/files" run_leniently "$job" '[1-9]'
        fi
    fi
    write_report "$job" "$desk/copy/" || [ $? = 1 ] || exit 2
}
