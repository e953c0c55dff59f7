#!/bin/sh
# Runs the tests under gcov: coverage.sh BUILD-FOLDER. Fails unless they reach every line of main.c,
# board.c and check.c, and 95% of the rest. The folder then holds each source, marked up.
set -eu
work=$1
rm -rf "$work"
mkdir -p "$work"
for source in *.c full/main.c full/*/*.c; do
    gcc -std=c11 -O0 --coverage -c -o "$work/$(basename "$source" .c).o" "$source"
done
gcc --coverage -o "$work/minesweeper" "$work"/*.o
rm "$work/main.o"
gcc -std=c11 -o "$work/unit" test/unit/*.c "$work"/*.o -lgcov
sh test/run.sh "$work/minesweeper" "$work/unit"

for source in *.c full/main.c full/*/*.c; do
    marked=$work/$(basename "$source").gcov
    gcov --stdout -o "$work" "$source" >"$marked"
    awk -F: -v source="$source" '
        $3 == "Source" { own = $4 == source }
        own && $1 ~ /[0-9#]/ { lines++; if ($1 !~ /#/) reached++ }
        END { print source, reached + 0, lines + 0 }' "$marked"
done | awk '
    { part = $1 ~ /\// ? "rest" : "top"; reached[part] += $2; lines[part] += $3 }
    $2 < $3 { printf "%-20s %d of %d lines\n", $1, $2, $3 }
    END {
        printf "main.c, board.c, check.c: %d of %d lines\n", reached["top"], lines["top"]
        printf "the rest: %d of %d lines, %.1f%%\n", reached["rest"], lines["rest"],
            100 * reached["rest"] / lines["rest"]
        exit reached["top"] < lines["top"] || reached["rest"] < 0.95 * lines["rest"]
    }'
