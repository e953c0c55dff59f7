# shellcheck shell=sh
# Part of mark.sh: compiles each of a student's sources alone, to see which of them are programs.
# Here, SOURCE is a path inside DESK/copy. Its results are in the folder DESK/objects/SOURCE.

mine_pattern="(^|/)mine${CANVAS_ADDITION}[.](c|cpp)\$"
game_pattern="(^|/)game${CANVAS_ADDITION}[.](c|cpp)\$"

is_mine() {
    printf '%s\n' "$1" | grep -q -i -E "$mine_pattern"
}

# Prints a checksum of a source, without what an editor may change: spaces, line ends and encoding.
checksum() {
    tr -d ' \t\r\n\000\200-\377' <"$1" | cksum
}

# Sets $starter_sum and $solution_sum. Sets $nm, the tool that lists the names in an object, and how
# many $underscores it puts before each.
prepare_for_sources() {
    starter_sum=$(checksum "$kit/starter.c") || exit 2
    solution_sum=$(checksum "$kit/solution.c") || exit 2
    nm=$(run_compiler -print-prog-name=nm 2>/dev/null | tr -d '\r')
    nm=${nm:-nm}
    "$nm" -g -C "$work/solution.exe" >"$work/symbols" || give_up "nm does not work; install binutils"
    underscores=$(grep -c ' T _main$' "$work/symbols") # macOS puts one before each name
}

# Prints the sources: mine.c first, and then the largest. An unchanged starter and a copy of the
# solution have rank 3, and are left out if there is anything else.
list_sources() {
    local desk="$1" source='' sum='' rank=''
    list_files "$desk/copy" | while IFS= read -r source; do
        is_source "$source" || continue
        sum=$(checksum "$desk/copy/$source")
        if [ "$sum" = "$starter_sum" ]; then
            rank=3
        elif is_mine "$source"; then
            rank=1
            printf '%s\n' "$sum/$source" >>"$desk/mines"
        elif [ "$sum" = "$solution_sum" ]; then
            rank=3
        else
            rank=2
        fi
        printf '%d %d %s\n' "$rank" "$(wc -c <"$desk/copy/$source")" "$source"
    done | sort -k 1,1n -k 2,2nr | awk 'NR == 1 || $1 < 3' | cut -d ' ' -f 3-
}

# build_object DESK SOURCE. If the compiler misses a header or a name of Windows, it tries again.
# A stand-in that does not take the compiler any further is not what was missing.
build_object() {
    local desk="$1" object="$1/objects/$2" path="$1/copy/$2" reached=-1 furthest=''
    mkdir -p "$object"
    : >"$object/stand-ins"
    while print_stand_in_flags "$object" >"$object/flags"; do
        with_lines_of "$object/flags" build_program "$object" "$desk/copy/" -c "$path" \
            -MD "-MF$object/includes" && return
        mend_include "$desk" "$object/compiler-errors.txt" && continue
        read -r furthest <"$object/furthest"
        [ "$furthest" -gt "$reached" ] || break
        reached=$furthest
        mv "$object/compiler-errors.txt" "$object/errors"
        cat "$object/errors" "$object/program.errors" | list_refused_names | add_stand_ins "$object" || break
    done
    return 1
}

# list_symbols OBJECT KINDS prints the names to which nm gives one of these letters.
list_symbols() {
    local object="$1" kinds="$2"
    "$nm" -g -C "$object/program.exe" 2>/dev/null |
        sed -E -n "s/^[0-9a-f ]* [$kinds] _{0,$underscores}([^(]*).*/\1/p"
}

# compile_source DESK SOURCE. If it compiles, its folder gets the names that it needs and that it defines.
# A source that has its folder already is not compiled again.
compile_source() {
    local desk="$1" source="$2"
    local object="$desk/objects/$source"
    [ ! -d "$object" ] || return 0
    build_object "$desk" "$source" </dev/null || return
    list_symbols "$object" U >"$object/needed"
    list_symbols "$object" TDBRCSG >"$object/defined"
}

# group_of DESK SOURCE prints programs, parts or broken, after compile_source.
group_of() {
    local defined="$1/objects/$2/defined"
    if [ ! -f "$defined" ]; then
        echo broken
    elif grep -q -x main "$defined"; then
        echo programs
    else
        echo parts
    fi
}

# Writes DESK/programs, DESK/parts and DESK/broken.
sort_sources() {
    local desk="$1" source=''
    : >"$desk/programs" && : >"$desk/parts" && : >"$desk/broken"
    while IFS= read -r source; do
        compile_source "$desk" "$source"
        printf '%s\n' "$source" >>"$desk/$(group_of "$desk" "$source")"
    done <"$desk/source-list"
}

# Prints the sources to try as programs: mine.c, and then each other source that has a main().
# If there is none at all, it prints some other source, so that the compiler will say why.
list_candidates() {
    local desk="$1"
    if grep -q -i -E "$mine_pattern" "$desk/source-list" || [ -s "$desk/programs" ]; then
        grep -i -E "$mine_pattern" "$desk/source-list"
        grep -v -i -E "$mine_pattern" "$desk/programs"
    else
        cat "$desk/broken" "$desk/parts" | head -n 1
    fi
}
