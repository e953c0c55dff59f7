# shellcheck shell=sh
# Part of mark.sh: builds the games of part two, so that the teacher can play them, and lists them for
# games.csv. They get no mark here. SOURCE is the program that got the MARK. DESK/games has:
#     files            the sources and headers that a game may use
#     all              the sources of the games, in the order in which they are built
#     1/, 2/, 3/       the job of each game that is built
#     uses             the files that those games, or the marked program, have read
#     built            "FILE/SOURCE" for each game; FILE is its name in results/games

most_games=3

# Makes $work/typed-input.o, which lets a game drop the rest of a line, as it can on Windows.
prepare_for_games() {
    # shellcheck disable=SC2046 # flags are meant to be split into words
    run_compiler -w $(plain_flags) -c -o "$work/typed-input.o" -x c "$kit/teacher/windows/typed-input.c" ||
        give_up "the compiler %s cannot build %s" "$compiler" typed-input.c
}

# convert_from_gbk DESK. Dev-C++ saves GBK, and only a Windows console can show that. It starts from
# the originals, because a mended #include may have put UTF-8 into a copy. It fails if there is no GBK.
convert_from_gbk() {
    local desk="$1" name='' result=1
    ! is_windows || return 1
    { echo && grep -i -E "$mine_pattern" "$desk/programs"; } >"$desk/games/no-games" # some greps fail on an empty list
    list_files "$desk/copy" | grep -v -x -F -f "$desk/games/no-games" >"$desk/games/files"
    while IFS= read -r name; do
        if ! is_utf8 <"$desk/sources/$name" &&
            iconv -f GB18030 -t UTF-8 <"$desk/sources/$name" >"$desk/games/converted" 2>/dev/null; then
            mv "$desk/games/converted" "$desk/copy/$name" && result=0
        fi
    done <"$desk/games/files"
    return $result
}

# list_game_files DESK SOURCE prints each game.c that has a main(), and then each that does not compile.
# Of several, the nearest to SOURCE comes first.
list_game_files() {
    local desk="$1" source="$2" game='' group=''
    list_files "$desk/copy" | grep -i -E "$game_pattern" | nearest_first "$source" >"$desk/games/named"
    for group in programs broken; do
        while IFS= read -r game; do
            compile_source "$desk" "$game" # it may have been left out, as a copy
            [ "$(group_of "$desk" "$game")" != $group ] || printf '%s\n' "$game"
        done <"$desk/games/named"
    done
}

# list_other_games DESK SOURCE MARK prints the other programs that may be a game, the largest first.
list_other_games() {
    local desk="$1" source="$2" mark="$3" program='' sum=''
    grep -v -i -E -e "$mine_pattern" -e "$game_pattern" "$desk/programs" | while IFS= read -r program; do
        [ "$program" != "$source" ] || [ "$mark" = 0 ] || continue
        sum=$(checksum "$desk/copy/$program")
        [ "$sum" = "$starter_sum" ] || [ "$sum" = "$solution_sum" ] || printf '%s\n' "$program"
    done
}

# build_game JOB DESK GAME NAME leaves NAME.exe in $work/games, or else NAME.txt with the first error.
# It is the lenient build, so the game runs as it did on the student's computer.
build_game() {
    local job="$1" desk="$2" game="$3" name="$4" made=program.exe
    make_job_without_cases "$job"
    printf '%s\n' -Xlinker "$work/typed-input.o" >"$job/files"
    : >"$job/note.txt"
    if ! build_with_parts "$job" "$desk" "$game" "$(plain_flags) $zero_flags -DSTAND_IN_FOR_PLAYING"; then
        run_checker "$job" "$desk/copy/"
        made=note.txt
    fi
    name=$name.${made#*.}
    if ! cp "$job/$made" "$work/games/$name"; then
        name=''
        say "The game was not saved. Give this submission a shorter name." >>"$job/note.txt"
    fi
    printf '%s\n' "$name/$game" >>"$desk/games/built"
    cat "$job/uses" >>"$desk/games/uses"
    need_room
}

# build_games DESK SOURCE MARK. A character in GBK may end like a backslash, so a source that did not
# compile may do so once it is converted.
build_games() {
    local desk="$1" source="$2" mark="$3" student='' game='' number=0 name=''
    IFS=/ read -r _ student _ <"$desk/lines"
    cp "$desk/best/uses" "$desk/games/uses"
    if convert_from_gbk "$desk"; then
        while IFS= read -r name; do
            rm -rf "$desk/objects/$name"
        done <"$desk/games/files"
        sort_sources "$desk"
    fi
    {
        list_game_files "$desk" "$source"
        list_other_games "$desk" "$source" "$mark"
    } >"$desk/games/all"
    name=$student
    while [ $number -lt $most_games ] && IFS= read -r game; do
        number=$((number + 1))
        build_game "$desk/games/$number" "$desk" "$game" "$name" </dev/null
        name=$student.game$((number + 1))
    done <"$desk/games/all"
}

# Names whatever may be a game, but was not tried.
print_untried_games() {
    local desk="$1" other='' left_out=''
    print_programs_in_text "$desk"
    cat "$desk/problems"
    sort -u "$desk/broken" | grep -v -i -E -e "$mine_pattern" -e "$game_pattern" | while IFS= read -r other; do
        if [ "$(group_of "$desk" "$other")" = broken ] &&
            ! grep -q -x -F -e "$desk/copy/$other" "$desk/games/uses"; then
            say "%s does not compile" "$other"
        fi
    done
    left_out=$(($(wc -l <"$desk/games/all") - $(wc -l <"$desk/games/built")))
    [ $left_out = 0 ] || say "programs that were not tried: %d" $left_out
}

# print_game_row STUDENT FILE SOURCE reads the sentences of the note.
print_game_row() {
    local student="$1" file="$2" source="$3" note=''
    note=$(join_lines ' | ')
    printf '%s,%s,%s,%s\n' "$(student_field "$student")" "$(csv_field "$file")" \
        "$(csv_field "$source")" "$(csv_field "$note")"
}

# Writes DESK/game-rows, the student's lines of games.csv. A student with no game has one too.
write_game_rows() {
    local desk="$1" student='' file='' source='' number=0
    IFS=/ read -r _ student _ <"$desk/lines"
    print_untried_games "$desk" >>"$desk/games/untried"
    while IFS=/ read -r file source; do
        number=$((number + 1))
        cat "$desk/games/$number/note.txt" "$desk/games/untried" | print_game_row "$student" "$file" "$source"
        : >"$desk/games/untried" # only the first row has it
    done <"$desk/games/built" >"$desk/games/rows"
    [ $number != 0 ] || print_game_row "$student" '' '' <"$desk/games/untried" >"$desk/games/rows"
    mv "$desk/games/rows" "$desk/game-rows"
}
