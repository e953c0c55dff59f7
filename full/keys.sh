#!/bin/sh
# minesweeper-keys [OPTION]... plays with a cursor and the mouse. It runs the program beside it.
# ISO C cannot set up a terminal, so this script does that, and sets it back however the game ends.
game=$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/minesweeper

case " $* " in
*' --help '* | *' -h '* | *' --version '*) exec "$game" "$@" ;;
esac
if [ ! -t 0 ] || [ ! -t 1 ]; then
    echo "minesweeper-keys: this needs a terminal; with a pipe or a file, use minesweeper" >&2
    exit 2
fi
if [ -z "${NO_COLOR:-}" ] && [ "${TERM:-}" != dumb ]; then
    set -- --color "$@"
fi

# Each key comes at once, and a read gives up after a tenth of a second, so that the clock can run.
# Ctrl-S would freeze the screen, and Ctrl-Z would leave the shell with these settings.
# The modes are: 1049, a screen of its own; 25, the terminal's cursor; 1000 and 1006, reports of
# the mouse; and 2004, marks around pasted text. full/input/events.c reads what they send.
set_up_terminal() {
    stty -icanon -echo -ixon -iexten min 0 time 1 susp undef
    printf '\033[?1049h\033[?25l\033[?1000h\033[?1006h\033[?2004h'
}

# What is printed on the game's screen is gone afterwards, so its errors are printed last.
# The picture is cleared, in case the terminal has only one screen. Keys and clicks that come late
# are read here, so that the shell does not get them.
clean_up() {
    trap '' HUP INT QUIT TERM WINCH
    if [ -n "$process" ]; then
        kill "$process"
        wait "$process"
    fi 2>/dev/null
    printf '\033[0m\033[?2004l\033[?1006l\033[?1000l\033[H\033[J\033[?25h\033[?1049l'
    stty time 2 && cat >/dev/null
    stty "$saved"
    cat "$errors" >&2
    rm -f "$errors"
}

# Moves the cursor as far as it goes, and asks where it is. The game reads the answer.
ask_for_size() {
    printf '\0337\033[999;999H\033[6n\0338'
    was_resized=yes
}

saved=$(stty -g) || exit 2
errors=$(mktemp) || exit 2
process=
trap clean_up EXIT
trap 'exit 130' HUP INT QUIT TERM
set_up_terminal
trap ask_for_size WINCH
size=$(stty size)

# A trap cannot run while a command does, so the game runs in the background, on the same terminal.
exec 3<&0
LINES=${size% *} COLUMNS=${size#* } MINESWEEPER_PAUSES=yes "$game" --instant "$@" <&3 3<&- 2>"$errors" &
process=$!

# A change of size ends "wait" too, with a status above 128.
while :; do
    was_resized=
    wait "$process"
    status=$?
    if [ "$status" -le 128 ] || [ -z "$was_resized" ]; then
        process=
        exit "$status"
    fi
done
