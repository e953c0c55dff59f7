#!/bin/sh
# Measures speed as ratios of processor time: run.sh PROGRAM BUILD-FOLDER. See docs/speed.md.
set -eu
game=$1
work=$2
yardstick=$work/yardstick
expert="--level expert --seed 1"

flags() {
    awk -v count="$1" 'BEGIN {
        srand(1)
        while (count-- > 0) print "f", 1 + int(rand() * 16), 1 + int(rand() * 30)
    }'
}

# ratio LABEL INPUT COMMAND INPUT COMMAND [COLUMN]: the first command's time over the second's.
# COLUMN is that of yardstick's output: 1 for processor time, or 3 for real time.
# They take turns, so that a busy spell slows both, and the median of seven turns is given.
ratio() {
    for _ in 1 2 3 4 5 6 7; do
        # shellcheck disable=SC2086 # a command is meant to be split into words
        "$yardstick" run $3 <"$2" && "$yardstick" run $5 <"$4" || exit 1
    done >"$work/times"
    awk -v column="${6:-1}" 'NR % 2 { first = $column; next } { print first / $column }' "$work/times" |
        sort -n |
        awk -v label="$1" 'NR == 4 { printf "%7.2f  %s\n", $1, label }'
}

flags 20000 >"$work/few"
flags 100000 >"$work/some"
flags 1000000 >"$work/many"
{ echo 1 && cat "$work/few"; } >"$work/typed"
replay="$game $expert --quiet --replay -"

ratio "drawing: times as fast as a printf for each cell" \
    "$work/few" "$yardstick draw" "$work/typed" "$game $expert"
ratio "replay: times as long as a plain scanf loop" \
    "$work/many" "$replay" "$work/many" "$yardstick scan"
ratio "replay: times as long as a scanf loop that can read only flags" \
    "$work/many" "$replay" "$work/many" "$yardstick flags"
ratio "replay: times as long as the same replay with a tenth of the moves" \
    "$work/many" "$replay" "$work/some" "$replay"

# Real games have layouts and floods, which a file of flags does not.
rm -f "$work/games"
"$game" --autoplay 3000 --level expert --seed 3 --record "$work/games" >/dev/null 2>&1
grep '^[0-9]' "$work/games" >"$work/their-moves"
ratio "replay of 3,000 recorded expert games: times as long as a plain scanf loop on their moves" \
    "$work/games" "$game --quiet --replay -" "$work/their-moves" "$yardstick scan"

if peer=$(PATH=$PATH:/usr/games command -v sgt-mines); then
    while read -r rows cols mines count; do
        ratio "no-guess ${rows}x$cols/$mines: times as fast as sgt-mines" \
            /dev/null "$peer --generate $count ${cols}x${rows}n$mines#1" /dev/null \
            "$game --deal $count --no-guess --rows $rows --cols $cols --mines $mines --seed 1"
    done <<END
16 16 40 400
16 30 99 150
16 30 170 15
99 99 2000 4
END
else
    echo "      -  no-guess: skipped, because sgt-mines (Debian's sgt-puzzles) is not installed"
fi

# A thousand recorded expert games: fifty answers to each of twenty boards.
for seed in 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20; do
    rm -f "$work/game$seed"
    "$game" --autoplay 1 --level expert --seed "$seed" --record "$work/game$seed" >/dev/null
    awk -v game="$game" -v seed="$seed" -v file="$work/game$seed" 'BEGIN {
        printf "%s --level expert --seed %d --grade", game, seed
        while (n++ < 50) printf " %s", file
        print ""
    }'
done >"$work/grading"
ratio "grading 1,000 expert games: times as long as autoplaying 1,000" \
    "$work/grading" sh /dev/null "$game --autoplay 1000 $expert --quiet"

sed 's/--grade/--quiet --review/' "$work/grading" >"$work/reviewing"
ratio "reviewing them with --quiet: times as long as grading them" \
    "$work/reviewing" sh "$work/grading" sh

# The same sanitizers as check.sh uses with gcc.
sanitizers="-g -fsanitize=address,bounds -fno-sanitize-recover=all -static-libasan -static-libubsan"
cat >"$work/by-hand" <<END
gcc -w $sanitizers -o "$work/solution" docs/assignment/solution.c || exit 1
for input in docs/assignment/cases/*.in; do
    ASAN_OPTIONS=detect_leaks=0 "$work/solution" <"\$input"
done
END
if sh "$work/by-hand" >/dev/null 2>&1; then
    ratio "check.sh: times as long, in real time, as compiling and running each case" \
        /dev/null "env CC=gcc sh docs/assignment/check.sh docs/assignment/solution.c" "$work/by-hand" sh 3
else
    echo "      -  check.sh: skipped, because it needs gcc with sanitizers"
fi

# Twenty expert games with a hint and the odds before every move.
rm -f "$work/recorded"
"$game" --autoplay 20 --level expert --seed 1 --record "$work/recorded" >/dev/null
awk '/^minesweeper/ && games++ { print "new" } /^[0-9]/ { print "hint odds", $0 }' \
    "$work/recorded" >"$work/hinted"
"$yardstick" run "$game" --bot --level expert --seed 1 <"$work/hinted" |
    awk '{ printf "%7.2f  MB at the peak in expert games with hints\n", $2 * 1024 / 1e6 }'
cat "$work/many" "$work/many" "$work/many" "$work/many" "$work/many" >"$work/half"
cat "$work/half" "$work/half" | "$yardstick" run "$game" --level expert --seed 1 --quiet --replay - |
    awk '{ printf "%7.0f  MB at the peak in a replay of ten million moves\n", $2 * 1024 / 1e6 }'
"$yardstick" run "$game" --autoplay 3000 --level expert --first safe --seed 1 --quiet |
    awk '{ printf "%7d  expert games a second by --autoplay\n", 3000 / ($1 / 1e6) }'
