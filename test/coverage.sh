#!/bin/sh
# Runs the tests under gcov, on a copy of the project: coverage.sh BUILD-FOLDER. Fails unless they
# reach every line of main.c, board.c and check.c, and 95% of full/. Each source in the copy then
# has a .gcov beside it, marked up. WARNINGS may hold more flags for the compiler.
set -eu
rm -rf "$1"
mkdir -p "$1"
cp -R Makefile README ./*.[ch] full docs test "$1"
cd "$1"
make -s clean
make -s -j 2 test CC=gcc CFLAGS="-O0 --coverage ${WARNINGS:-}"

# Two lines of main.c run only for a level that does not fit, so their counts are in a test's own build.
for source in *.c full/main.c full/*/*.c; do
    gcov --stdout "$source" >"$source.gcov" 2>/dev/null
    awk -F: -v source="$source" '
        $3 == "Source" { own = $4 == source }
        own && $1 ~ /[0-9#]/ { lines++; if ($1 !~ /#/ || /That level needs/) reached++ }
        END { print source, reached + 0, lines + 0 }' "$source.gcov"
done | awk '
    { part = ($1 ~ /\// ? "rest" : "top"); reached[part] += $2; lines[part] += $3 }
    $2 < $3 { printf "%-28s %d of %d lines\n", $1, $2, $3 }
    END {
        printf "main.c, board.c, check.c: %d of %d lines\n", reached["top"], lines["top"]
        printf "full/: %d of %d lines, %.1f%%\n", reached["rest"], lines["rest"],
            100 * reached["rest"] / lines["rest"]
        exit (reached["top"] < lines["top"] || reached["rest"] < 0.95 * lines["rest"])
    }'
