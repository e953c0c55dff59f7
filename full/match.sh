#!/bin/sh
# Joins a bot to the referee, for "make match": match.sh BOT REFEREE...
# BOT is a command, split at spaces. ISO C cannot start a program or stop waiting for one, so this
# does both from outside. A bot that sends no line for PATIENCE seconds (5) is stopped.
set -u
bot=$1
shift
patience=${PATIENCE:-5}
if ! command -v "${bot%% *}" >/dev/null; then
    echo "match: cannot run the bot \"$bot\"; one in this folder needs ./ before its name" >&2
    exit 2
fi
work=${TMPDIR:-/tmp}/minesweeper-match.$$
mkdir "$work" || exit 2
started=
# shellcheck disable=SC2086 # $started is a list of process numbers
trap 'kill $started 2>/dev/null; rm -rf "$work"' EXIT
trap 'exit 130' HUP INT TERM
mkfifo "$work/replies" "$work/moves" "$work/passed" || exit 2
: >"$work/heard"

$bot <"$work/replies" >"$work/moves" &
player=$!
tee -a "$work/heard" <"$work/moves" >"$work/passed" 2>/dev/null &
started="$player $!"

# Once a second, sees whether a line has come. Stopping the bot ends the referee's input.
watch() {
    silent=0
    while [ "$silent" -lt "$patience" ] && [ ! -e "$work/over" ]; do
        sleep 1 2>/dev/null
        [ -e "$work/heard" ] || return
        silent=$((silent + 1))
        [ "$(wc -l <"$work/heard")" -eq 0 ] || silent=0
        : >"$work/heard"
    done
    [ -e "$work/over" ] || echo "match: the bot sent no line for $patience s." \
        "End each move with a newline, and then call fflush(stdout)." >&2
    # shellcheck disable=SC2086
    kill -9 $started 2>/dev/null
}
watch >/dev/null &
started="$started $!"

"$@" >"$work/replies" <"$work/passed"
status=$?
: >"$work/over"
wait "$player" 2>/dev/null # it may have last words of its own
exit "$status"
