#!/bin/sh
# minesweeper-keys [OPTION]... plays with a cursor and the mouse. It runs the program beside it.
# ISO C cannot set up a terminal, so this script does that, and sets it back however the game ends.
game=$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/minesweeper

case " $* " in
*' --help '* | *' -h '* | *' --version '*) exec "$game" "$@" ;;
esac
if [ ! -t 0 ]; then
    echo "minesweeper-keys: this needs a terminal; with a pipe or a file, use minesweeper --keys" >&2
    exit 2
fi

# The window's size, as rows and columns.
size=$(stty size)
LINES=${size% *}
COLUMNS=${size#* }
export LINES COLUMNS

if [ -t 1 ] && [ -z "${NO_COLOR:-}" ] && [ "${TERM:-}" != dumb ]; then
    set -- --color "$@"
fi

saved=$(stty -g) || exit 2
process=
trap 'printf "\033[?1000l\033[?1006l"; stty "$saved"' EXIT
trap 'kill $process 2>/dev/null; echo; exit 130' HUP INT QUIT TERM
# Ctrl-Z is turned off: it would leave the shell with these settings.
stty -icanon -echo min 1 time 0 susp undef
# 1000 asks for reports of the mouse, and 1006 for the form that full/input/mouse.c reads.
printf '\033[?1000h\033[?1006h'

# A trap cannot run while a command does, so the game runs in the background, on the same terminal.
exec 3<&0
"$game" --instant "$@" <&3 3<&- &
process=$!
wait $process
