#!/bin/sh
# Checks one exercise of docs/tour.md, on the programs in the current folder:
#     make && sh docs/exercises/check.sh 3
set -u
here=$(dirname "$0")
shown=${TMPDIR:-/tmp}/minesweeper-exercise.$$
trap 'rm -f "$shown"' EXIT

# Types each argument as a line, on the board of seed 1.
play() {
    printf '%s\n' "$@" | ./classic 1 >"$shown"
}

# Is $2 in the last line that has $1?
last() {
    grep -F -e "$1" "$shown" | tail -n 1 | grep -F -e "$2" >/dev/null
}

# Opens a cell, waits for the game to answer and then one second more, and opens a mine.
think_and_lose() {
    echo 1 5 5
    for _ in 1 2 3 4 5 6 7 8 9; do
        answered=$(grep -c 'Row and column' "$shown")
        sleep 1
        [ "$answered" -lt 2 ] || break
    done
    echo 1 2
}

case ${1:-} in
1) play 2 4 1 && last '|' ' 5 | *  *  *  *  *' && last 'Mines left' ': 3' ;;
2) play 1 '5 5' && last '|' ' 9 | _  _  _  _  _  1  #  #  #' ;;
3) play 1 'f 1 1' '5 5' '5 5' x '1 2' && last 'Moves:' 'Moves: 3' ;;
4) play 1 '5 5' 'c 5 2' 'f 6 2' 'f 6 3' 'c 5 2' && last ' 6 |' ' 6 | 2  F  F  1' ;;
5) : >"$shown" && think_and_lose | ./classic 1 >>"$shown" && grep 'Time: [1-9][0-9]* s' "$shown" >/dev/null ;;
[6-9]) ./minesweeper --quiet --replay "$here/0$1"-*.txt >/dev/null ;;
10) ./minesweeper --quiet --replay "$here/$1"-*.txt >/dev/null ;;
*) echo "Give the number of an exercise, from 1 to 10." >&2 && exit 2 ;;
esac || { echo "Exercise $1: not yet." && exit 1; }
echo "Exercise $1: passed."
