#!/bin/sh
# Checks one exercise of docs/tour.md, using the programs in the current folder:
#     make && sh docs/exercises/check.sh 3
# The README in this folder explains the files of cases.
set -u
here=$(dirname "$0")
number=${1:-}
case $number in
[1-5]) set -- "$here/0$number"-*.txt "$here/still-classic.txt" ;;
[6-9]) set -- "$here/0$number"-*.txt ;;
10) set -- "$here/10"-*.txt ;;
*) echo "Give the number of an exercise, from 1 to 10." >&2 && exit 2 ;;
esac
if [ ! -x classic ] || [ ! -x minesweeper ]; then
    echo "Run make first, and then this script. Run both in the project's top folder." >&2 && exit 2
fi
work=${TMPDIR:-/tmp}/minesweeper-exercise.$$
mkdir "$work" || exit 2
trap 'stop_programs 2>/dev/null; rm -rf "$work"' EXIT
trap 'exit 2' HUP INT TERM
time_limit=15

stop_programs() {
    for running in "$work"/*.pid; do
        [ ! -f "$running" ] || kill -9 "$(cat "$running")"
    done
}

# On a busy computer a program may take seconds to start. It would miss that part of a pause.
wait_for_first_output() {
    for _ in 1 2 3 4 5; do
        [ -s "$1.out" ] || sleep 1
    done
}

# Prints the lines of a case's input. A line "wait N" is a pause instead.
type_input() {
    [ ! -f "$1.timed" ] || wait_for_first_output "$1"
    while read -r line; do
        case $line in
        wait\ *) sleep "${line#wait }" ;;
        *) printf '%s\n' "$line" ;;
        esac
    done <"$1.in"
}

# dd passes the first byte on at once, which head does not. head cuts off output that never ends.
save_output() {
    dd bs=1 count=1
    head -c 200000
}

# Runs the program of one case, and notes its process number in NAME.pid while it runs.
run_case() {
    name=$1
    read -r command <"$name.run"
    # shellcheck disable=SC2086 # the command is meant to be split into words
    set -- $command
    [ ! -s "$name.mines" ] || set -- "$@" --load "$name.mines"
    # shellcheck disable=SC2016 # it is the inner sh that expands these
    type_input "$name" | sh -c 'echo $$ >"$0"; exec "$@"' "$name.pid" "$@" |
        save_output >"$name.out"
    rm -f "$name.pid"
}

# Runs all the cases at once, because some of them wait. A program that is still running when the
# sleep ends is stopped. (ulimit cannot do this in Git Bash, and macOS has no timeout command.)
run_cases() {
    sleep "$time_limit" &
    timer=$!
    {
        for run_file in "$work"/*.run; do
            run_case "${run_file%.run}" &
        done
        wait
        kill -9 "$timer"
    } &
    if wait "$timer"; then
        stop_programs
    fi
    wait
}

for file in "$@" "$here/still-rules.txt"; do
    rm -f "$work"/*
    WORK=$work awk -f "$here/prepare.awk" "$file"
    run_cases 2>/dev/null # this hides the shell's own "Killed"
    if ! WORK=$work awk -f "$here/compare.awk" "$file"; then
        echo "Exercise $number: not passed yet."
        exit 1
    fi
done
echo "Exercise $number: passed."
