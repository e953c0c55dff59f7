# shellcheck shell=sh
# Part of mark.sh: says how a mark came about, and why it may be wrong.
# SOURCE is the program that got the MARK, in the job DESK/best.

# uses DESK PATH. Is that file one of the program's sources, or included by one?
uses() {
    local desk="$1" path="$2"
    grep -q -x -F -e "$path" "$desk/best/uses"
}

# Prints the headers and the names that stood in, for the program in the folder JOB.
list_stand_ins() {
    local job="$1"
    grep -F "$work/windows/" "$job/uses" | sed 's|.*/||' | grep -v stand-in
    sed 's/^main$/void main/' "$job/stand-ins"
}

# print_remarks DESK SOURCE MARK is for both the note and the report.
print_remarks() {
    local desk="$1" source="$2" mark="$3" stand_ins='' path='' sentence=''
    if [ "$(checksum "$desk/copy/$source")" = "$starter_sum" ]; then
        say "Only the unchanged starter.c was handed in."
    fi
    if ! is_mine "$source" && [ "$(wc -l <"$desk/programs")" -gt 1 ]; then
        say "There are several programs. This mark is for %s." "$source"
    fi
    stand_ins=$(list_stand_ins "$desk/best" | sort -u | join_lines ', ')
    [ -z "$stand_ins" ] || say "Stand-ins were used for what only Windows has: %s." "$stand_ins"
    sort -u "$desk/mended" | while IFS='|' read -r path sentence; do
        if uses "$desk" "$path"; then
            printf '%s\n' "$sentence"
        fi
    done
    [ "$mark" = 100 ] || cat "$desk/problems"
}

# print_details DESK SOURCE MARK is for the report alone. A 0 may be the fault of another source.
print_details() {
    local desk="$1" source="$2" mark="$3" other=''
    say "Program: %s" "$source"
    say "The mark is the mean of stages 2 to %d. Besides the public cases, they have fresh ones: random games." \
        "$LAST_STAGE"
    echo
    cat "$desk/best/report.txt"
    [ "$mark" = 0 ] || return 0
    sort -u "$desk/broken" | grep -v -x -F -e "$source" | while IFS= read -r other; do
        [ "$(group_of "$desk" "$other")" = broken ] || continue # it only failed to link
        echo
        say "%s does not compile. Its first error is:" "$other"
        grep 'error: ' "$desk/objects/$other/errors" | head -n 1 | printable | sed 's/^/    /'
    done
}

print_doubts_about_cases() {
    local job="$1" marks=''
    marks=$(print_marks <"$job/results.txt") || say "every public case passes, but most fresh ones fail"
    if [ "${marks%%,*}" = 0 ]; then
        say "the mark is 0"
    elif grep -q '^0 1' "$job/results.txt"; then
        say "a case of stage 1 fails, although the starter passes it"
    fi
    cat "$job/doubts.txt"
}

print_programs_in_text() {
    local desk="$1" text=''
    while IFS= read -r text; do
        say "%s may hold a program, but its name does not end in .c" "$text"
    done <"$desk/texts"
}

# print_other_versions DESK PART. That part was not used. Says so if a used one defines a name of it too.
print_other_versions() {
    local desk="$1" part="$2" used=''
    while IFS= read -r used; do
        if uses "$desk" "$desk/copy/$used" &&
            grep -q -x -F -f "$desk/objects/$used/defined" "$desk/objects/$part/defined"; then
            say "%s was not used, and may be another version of %s" "$part" "$used"
            return
        fi
    done <"$desk/parts"
}

# print_untried_code DESK SOURCE UNTRIED names what might have got a better mark.
print_untried_code() {
    local desk="$1" source="$2" untried="$3" other=''
    [ ! -s "$desk/problems" ] || say "a file was not unpacked, or not read"
    sort -u "$desk/broken" | grep -v -i -E "$game_pattern" | while IFS= read -r other; do
        if [ "$other" != "$source" ] && ! uses "$desk" "$desk/copy/$other"; then
            say "%s does not compile" "$other"
        fi
    done
    [ "$untried" -eq 0 ] || say "programs that were not tried: %d" "$untried"
    print_programs_in_text "$desk"
    while IFS= read -r other; do
        uses "$desk" "$desk/copy/$other" || print_other_versions "$desk" "$other"
    done <"$desk/parts"
}

# Each line of DESK/mines is CHECKSUM/FOLDERS/mine.c.
has_different_mines() {
    local desk="$1" checksums='' folders=''
    checksums=$(cut -d / -f 1 "$desk/mines" | sort -u | wc -l)
    folders=$(sed -e 's|^[^/]*||' -e 's|[^/]*$||' "$desk/mines" | sort -u | wc -l)
    [ "$checksums" -gt 1 ] && [ "$folders" -gt 1 ]
}

# uses_mine DESK SOURCE. mine.c may be the program, or one of its parts.
uses_mine() {
    local desk="$1" source="$2"
    is_mine "$source" || grep -q -i -E "$mine_pattern" "$desk/best/uses"
}

# print_doubts_about_files DESK SOURCE MARK UNTRIED
print_doubts_about_files() {
    local desk="$1" source="$2" mark="$3" untried="$4"
    [ "$mark" = 100 ] || print_untried_code "$desk" "$source" "$untried"
    if has_different_mines "$desk"; then
        say "different folders hold different files named mine.c"
    elif [ -s "$desk/mines" ] && ! uses_mine "$desk" "$source"; then
        say "the program that got this mark does not use mine.c"
    fi
    if [ "$(checksum "$desk/copy/$source")" = "$solution_sum" ]; then
        say "the program is a copy of solution.c"
    fi
}
