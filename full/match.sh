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

# Kills these processes and all that they have started. Only ps can tell which those are, and it
# cannot once their parent has gone.
stop() {
    # shellcheck disable=SC2046 # a list of process numbers
    set -- "$@" $(ps -A -o pid= -o ppid= | awk -v stopped=" $* " '
        { parent[$1] = $2 }
        END {
            for (process in parent)
                for (above = parent[process]; above > 1; above = parent[above])
                    if (index(stopped, " " above " ")) print process
        }')
    kill -s STOP "$@" # so that none of them sees another die, and prints "Killed"
    kill -9 "$@"
}

# shellcheck disable=SC2086 # so is $started
trap '[ -z "$started" ] || stop $started; rm -rf "$work"' EXIT
trap 'exit 130' HUP INT QUIT TERM
mkfifo "$work/replies" "$work/moves" "$work/passed" || exit 2
: >"$work/heard"

# From here on, messages go to stream 3. What the shell itself says, such as "Killed", is dropped.
exec 3>&2 2>/dev/null
$bot <"$work/replies" >"$work/moves" 2>&3 3>&- &
player=$!
tee -a "$work/heard" <"$work/moves" >"$work/passed" 3>&- &
listener=$!

# Once a second, sees whether a line has come. Stopping the bot ends the referee's input.
watch() {
    silent=0
    while [ "$silent" -lt "$patience" ] && [ ! -e "$work/over" ]; do
        sleep 1
        [ -e "$work/heard" ] || return
        silent=$((silent + 1))
        [ "$(wc -l <"$work/heard")" -eq 0 ] || silent=0
        : >"$work/heard"
    done
    [ -e "$work/over" ] || echo "match: the bot sent no line for $patience s." \
        "Either it is in an endless loop, or it does not end each move with a newline" \
        "and then call fflush(stdout)." >>"$work/stopped"
    : >>"$work/stopped"
    stop "$player" "$listener"
}
watch >/dev/null 3>&- &
watcher=$!

"$@" >"$work/replies" <"$work/passed" 2>"$work/report" 3>&- &
referee=$!
started="$player $listener $watcher $referee"
wait "$referee"
status=$?
: >"$work/over"
wait "$player" # it may have last words of its own
ending=$?
started="$listener $watcher"

# A bot that goes on writing after the match gets SIGPIPE, which is no fault of its play.
if [ -e "$work/stopped" ]; then
    cat "$work/stopped"
elif [ "$ending" -le 128 ] || ! signal=$(kill -l "$ending"); then
    [ "$ending" -eq 0 ] || echo "match: the bot ended with status $ending."
elif [ "$signal" != PIPE ]; then
    echo "match: the bot died of signal $((ending - 128)) (SIG$signal)."
fi >&3
cat "$work/report" >&3
exit "$status"
