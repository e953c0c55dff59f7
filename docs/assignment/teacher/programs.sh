# shellcheck shell=sh
# Part of mark.sh: builds one of a student's programs with the parts that it needs, and runs it.

# with_lines_of LIST COMMAND... runs the command, with each line of the file LIST as one more argument.
with_lines_of() {
    local list="$1" line=''
    shift
    while IFS= read -r line; do
        set -- "$@" "$line"
    done <"$list"
    "$@"
}

# Sorts the paths that it reads. Those that share the most folders with the path $1 come first.
nearest_first() {
    NEAR=$1 awk '{
        depth = split($0, path, "/")
        split(ENVIRON["NEAR"], near, "/")
        for (same = 1; same < depth && path[same] == near[same]; same++)
            continue
        print same, depth, NR, $0
    }' | sort -k 1,1nr -k 2,2n -k 3,3n | cut -d ' ' -f 4-
}

# next_part JOB DESK SOURCE prints the nearest part that defines a name in JOB/lacking. Within a folder,
# that is the one with the most of them, and then the shortest name: "game.c" before "game - copy.c".
next_part() {
    local job="$1" desk="$2" source="$3" part='' useful=''
    while IFS= read -r part; do
        useful=$(grep -c -x -F -f "$desk/objects/$part/defined" "$job/lacking") || continue
        printf '%d %d %s\n' "$useful" ${#part} "$part"
    done <"$desk/parts" | sort -k 1,1nr -k 2,2n | cut -d ' ' -f 3- | nearest_first "$source" | head -n 1
}

# Reads the list that the compiler writes with -MD, where a space in a path is "\ ". Prints each path on
# a line of its own, without "./" and "FOLDER/../".
list_included_files() {
    sed -e 's/\\ /?/g' -e 's/\\//g' | tr ' ?' '\n ' |
        sed -E -e :again -e 's#/(\.|[^/]*/\.\.)/#/#' -e 't again'
}

# add_source JOB DESK SOURCE adds it to the program. JOB/uses gets the path of each file that it reads.
add_source() {
    local job="$1" desk="$2" source="$3"
    local object="$desk/objects/$source"
    printf '%s\n' "$desk/copy/$source" >>"$job/files"
    cat "$object/stand-ins" >>"$job/stand-ins"
    cat "$object/defined" >>"$job/defined"
    cat "$object/needed" >>"$job/needed"
    grep -v -x -F -f "$job/defined" "$job/needed" | sort -u >"$job/lacking"
    list_included_files <"$object/includes" >>"$job/uses"
}

# build_with_parts JOB DESK SOURCE FLAGS leaves the sources and their flags in JOB/files. A program that
# links alone gets no part, so an atoi() from an earlier lab does not replace the library's.
build_with_parts() {
    local job="$1" desk="$2" source="$3" flags="$4" setting='' part=''
    local object="$desk/objects/$source"
    touch "$job/stand-ins" "$job/uses"
    echo main >"$job/defined"
    if [ ! -f "$object/defined" ]; then
        cp "$object/errors" "$job/compiler-errors.txt"
        return 1
    fi
    add_source "$job" "$desk" "$source"
    read -r setting <"$object/setting"
    if [ -s "$desk/parts" ] && ! build "$job/alone" "$setting" -w -x none "$object/program.exe"; then
        while part=$(next_part "$job" "$desk" "$source") && [ -n "$part" ]; do
            add_source "$job" "$desk" "$part"
        done
    fi
    add_stand_ins "$job" <"$job/lacking"
    print_stand_in_flags "$job" >>"$job/files"
    with_lines_of "$job/files" build_program "$job" "$desk/copy/" "$flags"
}

# fails_all_of_stage_1 JOB DESK. So does the game of part two, which need not be run further.
fails_all_of_stage_1() {
    local job="$1" desk="$2"
    with_lines_of "$job/files" run_stage "$job" 1 "$most_timeouts" "$job/program.exe"
    run_checker "$job" "$desk/copy/"
    with_lines_of "$job/files" run_leniently "$job" 1
    run_checker "$job" "$desk/copy/"
    grep -q '^0 1' "$job/results.txt" && ! grep -q -E '^(9|10) 1' "$job/results.txt"
}

# check_program JOB DESK SOURCE. mine.c, or a student's only program, is always run on every case.
check_program() {
    local job="$1" desk="$2" source="$3"
    make_job "$job"
    : >"$job/is-mark.txt"
    if build_with_parts "$job" "$desk" "$source" "$array_flags"; then
        if is_mine "$source" || [ "$(wc -l <"$desk/candidates")" -eq 1 ] ||
            ! fails_all_of_stage_1 "$job" "$desk"; then
            with_lines_of "$job/files" find_warnings "$job" "$desk/copy/"
            with_lines_of "$job/files" run_cases "$job" "$job/program.exe"
            run_checker "$job" "$desk/copy/" && return
            with_lines_of "$job/files" run_leniently "$job" '[1-9]'
        fi
    fi
    write_report "$job" "$desk/copy/" || [ $? = 1 ] || exit 2
}
