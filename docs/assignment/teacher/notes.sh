# shellcheck shell=sh
# Part of mark.sh: says how a mark came about, and why it may be wrong.
# SOURCE is the program that got the MARK, in the job DESK/best.

# uses DESK PATH. Is that file one of the program's sources, or included by one?
uses() {
    grep -q -x -F -e "$2" "$1/best/uses"
}

# print_remarks DESK SOURCE MARK is for both the note and the report.
print_remarks() {
    desk=$1 source=$2 mark=$3
    [ "$(checksum "$desk/copy/$source")" != "$starter_sum" ] ||
        say "Only the unchanged starter.c was handed in."
    is_mine "$source" || [ "$(wc -l <"$desk/programs")" -le 1 ] ||
        say "There are several programs. This mark is for %s." "$source"
    stand_ins=$({
        grep -F "$work/windows/" "$desk/best/uses" | sed 's|.*/||' | grep -v stand-in
        sed 's/^main$/void main/' "$desk/best/stand-ins"
    } | sort -u | join_lines ', ')
    [ -z "$stand_ins" ] || say "Stand-ins were used for what only Windows has: %s." "$stand_ins"
    sort -u "$desk/mended" | while IFS='|' read -r path sentence; do
        ! uses "$desk" "$path" || printf '%s\n' "$sentence"
    done
    [ "$mark" = 100 ] || cat "$desk/problems"
}

# print_details DESK SOURCE MARK is for the report alone. A 0 may be the fault of another source.
print_details() {
    desk=$1 source=$2 mark=$3
    say "Program: %s" "$source"
    echo
    cat "$desk/best/report.txt"
    [ "$mark" = 0 ] || return 0
    sort -u "$desk/broken" | grep -v -x -F -e "$source" | while IFS= read -r other; do
        [ ! -f "$desk/objects/$other/defined" ] || continue # it only failed to link
        echo
        say "%s does not compile. Its first error is:" "$other"
        grep 'error: ' "$desk/objects/$other/errors" | head -n 1 | printable | sed 's/^/    /'
    done
}

print_doubts_about_cases() {
    job=$1
    marks=$(print_marks <"$job/results.txt") || say "every public case passes, but most fresh ones fail"
    if [ "${marks%%,*}" = 0 ]; then
        say "the mark is 0"
    elif grep -q '^0 1' "$job/results.txt"; then
        say "a case of stage 1 fails, although the starter passes it"
    fi
}

# print_doubts_about_files DESK SOURCE MARK UNTRIED
print_doubts_about_files() {
    desk=$1 source=$2 mark=$3 untried=$4
    if [ "$mark" != 100 ]; then
        [ ! -s "$desk/problems" ] || say "a file was not unpacked, or not read"
        sort -u "$desk/broken" | grep -v -i -E "$game_pattern" | while IFS= read -r other; do
            [ "$other" = "$source" ] || uses "$desk" "$desk/copy/$other" || say "%s does not compile" "$other"
        done
        [ "$untried" -eq 0 ] || say "programs that were not tried: %d" "$untried"
    fi
    if [ "$(cut -d / -f 1 "$desk/mines" | sort -u | wc -l)" -gt 1 ] &&
        [ "$(sed -e 's|^[^/]*||' -e 's|[^/]*$||' "$desk/mines" | sort -u | wc -l)" -gt 1 ]; then
        say "different folders hold different files named mine.c"
    elif [ -s "$desk/mines" ] && ! is_mine "$source" && ! grep -q -i -E "$mine_pattern" "$desk/best/uses"; then
        say "the program that got this mark does not use mine.c"
    fi
    [ "$(checksum "$desk/copy/$source")" != "$solution_sum" ] || say "the program is a copy of solution.c"
}
