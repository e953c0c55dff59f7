#!/bin/sh
# A bot that follows the game's own hints. Usage: bot.sh GAMES COMMAND...
# For example: sh docs/bot.sh 100 ./minesweeper --level expert
games=$1
shift
pipe=${TMPDIR:-/tmp}/minesweeper-bot.$$
mkfifo "$pipe" || exit 2
trap 'rm -f "$pipe"' EXIT

# Reads replies on standard input, and writes commands on standard output.
think() {
    won=0
    while read -r word _ row col _; do
        case $word in
        game | playing) echo hint ;;
        hint) echo "$row $col" ;;
        won | lost)
            [ "$word" = lost ] || won=$((won + 1))
            games=$((games - 1))
            [ "$games" -gt 0 ] || break
            echo new
            ;;
        *) break ;;
        esac
    done
    echo "won $won" >&2
}

# shellcheck disable=SC2094 # the pipe is meant to lead back to the start
"$@" --bot <"$pipe" | think >"$pipe"
