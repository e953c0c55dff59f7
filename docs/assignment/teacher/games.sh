# shellcheck shell=sh
# Part of mark.sh: builds the game of part two, so that the teacher can play it. It gets no mark here.

# find_game DESK SOURCE writes the game.c to build in DESK/game/source: one that has a main(), or else one
# that does not compile. Of several, it takes the nearest to SOURCE, which got the mark.
find_game() {
    local desk="$1" source="$2" game='' group=''
    list_files "$desk/copy" | grep -i -E "$game_pattern" | nearest_first "$source" >"$desk/game/names"
    touch "$desk/game/programs" "$desk/game/broken"
    while IFS= read -r game; do
        [ -d "$desk/objects/$game" ] || compile_source "$desk" "$game" # it was left out, as a copy
        group=$(group_of "$desk" "$game")
        printf '%s\n' "$game" >>"$desk/game/$group"
    done <"$desk/game/names"
    cat "$desk/game/programs" "$desk/game/broken" | head -n 1 >"$desk/game/source"
}

# build_game DESK SOURCE leaves STUDENT.exe in $work/games, or else STUDENT.txt with the first error.
# It is the lenient build, so the game runs as it did on the student's computer.
build_game() {
    local desk="$1" source="$2" job="$1/game" student='' game='' flags=''
    make_job_without_cases "$job"
    find_game "$desk" "$source"
    IFS= read -r game <"$job/source" || return 0
    IFS=/ read -r _ student _ <"$desk/lines"
    flags="$(plain_flags) $zero_flags -DSTAND_IN_FOR_PLAYING"
    if build_with_parts "$job" "$desk" "$game" "$flags"; then
        mv "$job/program.exe" "$work/games/$student.exe"
    else
        run_checker "$job" "$desk/copy/"
        mv "$job/note.txt" "$work/games/$student.txt"
    fi
    need_room
}
