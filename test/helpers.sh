# shellcheck shell=sh
# What a transcript's commands may use, besides minesweeper, classic and $TOP.

printf '.*..\n....\n*..*\n....\n' >small.txt

# Each argument as a line.
lines() {
    printf '%s\n' "$@"
}

# Plays the given lines on small.txt, and shows what follows the first board.
on_small() {
    lines 1 "$@" | minesweeper --load small.txt | sed '1,/lists the rest/d'
}

# A board that any first move wins.
sure_win() {
    minesweeper --rows 2 --cols 2 --mines 3 "$@"
}

# Hides what depends on the clock or on a random seed.
steady() {
    sed -e 's/[0-9][0-9]:[0-9][0-9]:[0-9][0-9]/HH:MM:SS/' -e 's/Seed: [0-9]*/Seed: N/' \
        -e 's/Time: [0-9]* s/Time: N s/' -e 's/Best: [01] s/Best: N s/' \
        -e 's/ [01] 2[0-9][0-9][0-9]-..-..$/ N TODAY/'
}

# A layout of $1 rows and $2 columns, with one mine in the last cell.
empty_layout() {
    awk -v rows="$1" -v cols="$2" 'BEGIN {
        for (r = 1; r <= rows; r++) {
            for (c = 1; c <= cols; c++) printf "%s", (r == rows && c == cols ? "*" : ".")
            print ""
        }
    }'
}

# The line $2, $1 times.
repeat() {
    awk -v count="$1" -v line="$2" 'BEGIN { while (count-- > 0) print line }'
}

# Runs a command that can write no file past one block, as on a disk that fills up.
# A coverage build is told to put its counts aside, since it cannot write them either.
on_full_disk() {
    (ulimit -f 1 && GCOV_PREFIX=$HOME/counts GCOV_ERROR_FILE=/dev/null "$@")
}

# Checks a sample of play on standard input against the program, run with the given options.
# The typed lines are those after a prompt; a pipe does not show them, so they are taken out.
check_sample() {
    cat >sample
    sed -n 's/^[A-Za-z ]*> //p' sample | minesweeper "$@" >played
    awk '/^[A-Za-z ]*> / { sub(/> .*/, "> "); printf "%s", $0; next } { print }' sample >wanted
    test -s wanted && dd if=played bs=1 count="$(($(wc -c <wanted)))" 2>/dev/null | diff wanted - &&
        echo "the sample is what the program does"
}
