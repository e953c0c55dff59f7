#!/bin/sh
# Checks one exercise of docs/tour.md, on the programs in the current folder:
#     make && sh docs/exercises/check.sh 3
# The README beside this file explains the files of cases.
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
    echo "Run make first, and then this, both at the top of the project." >&2 && exit 2
fi
work=${TMPDIR:-/tmp}/minesweeper-exercise.$$
mkdir "$work" || exit 2
trap 'rm -rf "$work"' EXIT
trap 'exit 2' HUP INT TERM

# Types and waits as the case says.
act() {
    while read -r verb rest; do
        case $verb in
        type) echo "$rest" | tr / '\n' ;;
        wait) sleep "$rest" ;;
        esac
    done <"$work/case"
}

# Runs the program. The limits stop one that loops for ever.
play() {
    # shellcheck disable=SC2046,SC3045 # a command is meant to be split; every sh in use has ulimit -t
    act | (ulimit -t 10 && ulimit -f 2000 && exec $(sed -n 's/^run //p' "$work/case")) >"$work/came"
}

# Each "run" begins a case. The comment above it belongs to it.
check_file() {
    cases=$(grep -c '^run ' "$1")
    tried=0
    while [ "$tried" -lt "$cases" ]; do
        tried=$((tried + 1))
        awk -v wanted="$tried" '/^run / && ++runs == wanted { print above }
            runs == wanted { print }
            { above = $0 }' "$1" >"$work/case"
        play
        awk -v file="$1" -v came="$work/came" -f "$here/compare.awk" "$work/case" || return 1
    done
}

for file in "$@" "$here/still-rules.txt"; do
    check_file "$file" || { echo "Exercise $number: not yet." && exit 1; }
done
echo "Exercise $number: passed."
