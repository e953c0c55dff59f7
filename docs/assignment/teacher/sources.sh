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

# Sets what this file needs to know about the kit, and about nm, which lists the names in an object.
prepare_for_sources() {
    starter_sum=$(checksum "$kit/starter.c") solution_sum=$(checksum "$kit/solution.c") || exit 2
    nm=$(run_compiler -print-prog-name=nm 2>/dev/null | tr -d '\r')
    "${nm:=nm}" -g -C "$work/solution.exe" >"$work/symbols" || give_up "nm does not work; install binutils"
    underscores=$(grep -c ' T _main$' "$work/symbols") # macOS puts one before each name
}

# Prints the sources: mine.c first, and then the largest. An unchanged starter and a copy of the
# solution have rank 3, and are left out if there is anything else.
list_sources() {
    desk=$1
    list_files "$desk/copy" | while IFS= read -r source; do
        is_source "$source" || continue
        is_mine "$source" && rank=1 || rank=2
        sum=$(checksum "$desk/copy/$source")
        case $rank,$sum in
        ?,"$starter_sum" | 2,"$solution_sum") rank=3 ;;
        1,*) printf '%s\n' "$sum/$source" >>"$desk/mines" ;;
        esac
        printf '%d %d %s\n' "$rank" "$(wc -c <"$desk/copy/$source")" "$source"
    done | sort -k 1,1n -k 2,2nr | awk 'NR == 1 || $1 < 3' | cut -d ' ' -f 3-
}

# build_object DESK SOURCE. If the compiler misses a header or a name of Windows, it tries again.
# A stand-in that does not take the compiler any further is not what was missing.
build_object() {
    desk=$1 object=$1/objects/$2 source_path=$1/copy/$2 reached=-1
    mkdir -p "$object" && : >"$object/stand-ins"
    while print_stand_in_flags "$object" >"$object/flags"; do
        with_lines_of "$object/flags" build_program "$object" "$desk/copy/" -c "$source_path" \
            -MD "-MF$object/includes" && return
        mend_include "$desk" "$object/compiler-errors.txt" && continue
        [ "$furthest" -gt "$reached" ] || break
        reached=$furthest
        mv "$object/compiler-errors.txt" "$object/errors"
        cat "$object/errors" "$object/program.errors" | list_refused_names | add_stand_ins "$object" || break
    done
    return 1
}

# list_symbols OBJECT KINDS prints the names to which nm gives one of these letters.
list_symbols() {
    "$nm" -g -C "$1/program.exe" 2>/dev/null | sed -E -n "s/^[0-9a-f ]* [$2] _{0,$underscores}([^(]*).*/\1/p"
}

# Writes DESK/programs, DESK/parts and DESK/broken.
sort_sources() {
    desk=$1
    while IFS= read -r source; do
        object=$desk/objects/$source group=broken
        if build_object "$desk" "$source" </dev/null; then
            list_symbols "$object" U >"$object/needed"
            list_symbols "$object" TDBRCSG >"$object/defined"
            grep -q -x main "$object/defined" && group=programs || group=parts
        fi
        printf '%s\n' "$source" >>"$desk/$group"
    done <"$desk/source-list"
}

# Prints the sources to try as programs. If there is no main() at all, the compiler will say why.
list_candidates() {
    desk=$1
    grep -i -E "$mine_pattern" "$desk/source-list" || [ -s "$desk/programs" ] ||
        cat "$desk/broken" "$desk/parts" | head -n 1
    grep -v -i -E "$mine_pattern" "$desk/programs"
}
