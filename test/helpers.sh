# shellcheck shell=sh
# What a transcript's commands may use, besides minesweeper, classic and $TOP.

printf '.*..\n....\n*..*\n....\n' >small.txt

# Each argument as a line.
lines() {
    printf '%s\n' "$@"
}

# Runs a command that must end with status 2 and no output but its error.
refused() {
    { "$@" >"$HOME/.printed"; } 2>&1
    [ $? = 2 ] && [ ! -s "$HOME/.printed" ] || echo "WRONG: it was not refused"
}

# The safe cells of the layout in a game file, row by row, as moves.
safe_cells() {
    grep '^[.*]' "$1" | awk '{ for (c = 1; c <= length; c++) if (substr($0, c, 1) == ".") print NR, c }'
}

# The opening moves of a game file, each after the command $1.
each_move_after() {
    awk -v command="$1" '/^[0-9]/ { print command; print }' "$2"
}

# Plays the given lines on small.txt, and shows what follows the first board.
on_small() {
    lines 1 "$@" | minesweeper --load small.txt | sed '1,/lists all/d'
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

# Runs a command that can write no file past one block, as on a disk that fills up. Use it only in
# full-disk.txt, which is skipped where ulimit cannot set this limit, as in Git Bash.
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

# Prints the first sh example in the doc $1 after the line that begins with $2.
recipe() {
    sed -n "/^$2/,\$p" "$TOP/docs/$1" | awk '/^```$/ && inside { exit } inside; /^```sh/ { inside = 1 }'
}

# Compiles as make did, but without its warnings: these are not the project's sources.
compile() {
    # shellcheck disable=SC2086 # the flags are meant to be split into words
    $CC -std=c11 $CFLAGS -w $LDFLAGS "$@"
}

# Says whether the process $1 is still running. One that has ended may take a moment to go.
is_running() {
    for _ in 1 2 3 4 5; do
        kill -0 "$1" 2>/dev/null || { echo "it has stopped" && return; }
        sleep 1
    done
    echo "it is still running"
}

# solve N FOLDER [SED-SCRIPT] builds both programs in a new folder, with the solution of exercise N.
# The script spoils the solution, or rewrites it.
solve() (
    mkdir "$2" && cd "$2" || exit
    cp "$TOP/main.c" "$TOP/board.h" "$TOP/check.c" "$TOP/classic" "$TOP/minesweeper" .
    [ "$1" -le 5 ] && source=main.c || source=check.c
    awk -f "$TOP/test/splice.awk" "$TOP/docs/exercises/solutions/$(printf %02d "$1")"-*.c "$source" >solved
    sed "${3:-}" solved >"$source"
    [ -z "${3:-}" ] || ! cmp -s solved "$source" || echo "WRONG: the script changes nothing"
    if [ "$1" -le 5 ]; then
        compile -O0 -o classic main.c "$TOP/board.o" "$TOP/check.o"
    else
        # shellcheck disable=SC2046,SC2086 # the list of objects is meant to be split
        compile -O0 -o minesweeper check.c "$TOP/board.o" $(for object in $OBJECTS; do echo "../top/$object"; done)
    fi
)

# The widest line, in columns, with each prompt on a line of its own. Chinese takes two columns.
widest() {
    awk '{ gsub(/\033\[[0-9;]*[A-Za-z]/, ""); sub(/^.*> /, ""); print }' |
        tr -d '\200-\277' | tr '\340-\357' '\001' |
        awk '{ width = length($0) + gsub(/\001/, ""); if (width > most) most = width } END { print most }'
}

# Each window that --instant has drawn, with a line "~" after it.
windows() {
    awk -f "$TOP/test/windows.awk"
}

last_window() {
    windows | awk '/^~$/ { last = window; window = ""; next } { window = window $0 "\n" } END { printf "%s", last }'
}

# Removes blank lines, and the spaces that put a line in the middle. Wide gaps become three spaces.
unpadded() {
    sed -e 's/^ *//' -e 's/    */   /g' -e '/^$/d'
}

# after KEYS [OPTION]... shows the window of --instant after those keys.
after() {
    pressed_keys=$1
    shift
    printf '%b' "$pressed_keys" | minesweeper --instant "$@" | last_window
}

# seen PATTERN KEYS [OPTION]... shows only the lines of that window that match, as in grep -E.
seen() {
    wanted_lines=$1
    shift
    after "$@" | unpadded | grep -E "$wanted_lines"
}

# Each of these takes BUTTON X Y, and prints what a terminal sends for the mouse.
press() {
    printf '\033[<%s;%s;%sM' "$@"
}

release() {
    printf '\033[<%s;%s;%sm' "$@"
}

click() {
    press "$@" && release "$@"
}

# start_terminal COMMAND runs it in a terminal of 80x24, which is a tmux server of this transcript's own.
# The terminal stays open when the command ends.
start_terminal() {
    terminals=$((${terminals:-0} + 1))
    in_terminal new-session -d -x 80 -y 24 -c "$PWD" sh -c "trap : INT; $1; sleep 60"
}

in_terminal() {
    tmux -u -f /dev/null -S "$HOME/.t$terminals" "$@"
}

stop_terminal() {
    in_terminal kill-server
}

# Types the keys, which may have escapes such as \n.
send_keys() {
    in_terminal send-keys -l -- "$(printf '%b' "$1" | tr '\n' '\r')"
}

# Waits until a line of the terminal matches the pattern, for at most 20 seconds. Then prints its screen.
wait_for() {
    for _ in $(seq 200); do
        in_terminal capture-pane -p | grep -q -E "$1" && break
        sleep 0.1
    done
    in_terminal capture-pane -p
}

# The most lines and columns that --instant has used, as in 24x79.
window_size() {
    windows >"$HOME/.windows"
    awk '/^~$/ { if (NR - top > most) most = NR - top; top = NR } END { printf "%dx", most - 1 }' "$HOME/.windows"
    tr '>' . <"$HOME/.windows" | widest
}

# Writes $2 to the file $1, with each / as a line end.
write() {
    printf '%s\n' "$2" | tr / '\n' >"$1"
}

# copy_kit FOLDER copies the assignment. Its scripts then build the checker and the solution only once
# in this transcript, and not in each run.
copy_kit() {
    cp -R "$TOP/docs/assignment" "$1" || return
    cat >>"$1/tools/compiler.sh" <<'END'
build_tool() {
    [ -f "$HOME/.$1.exe" ] || run_compiler -w -o "$HOME/.$1.exe" -x c "$kit/$1.c" >/dev/null 2>&1
    cp "$HOME/.$1.exe" "$work/$1.exe"
}
END
}

# enter_small_kit [N] goes into a copy of the assignment that marks quickly. Each stage has one public
# case, and one fresh one, or N.
enter_small_kit() {
    copy_kit 'the kit' && cd 'the kit' || return
    mv cases all && mkdir cases
    for name in 1-a-square-board 2-a-mine-above 3-the-spread-stops-at-numbers 4-opening-a-mine-loses \
        5-one-spread-can-win 6-row-0-is-off-the-board 7-a-flag-shows-as-F; do
        cp all/"$name".* cases
    done
    sed "s/number <= 10/number <= ${1:-1}/" "$TOP/docs/assignment/teacher/fresh.awk" >teacher/fresh.awk
    sed 's/^short_seconds=0.5/short_seconds=3/' "$TOP/docs/assignment/tools/cases.sh" >tools/cases.sh # for a busy computer
}

# Makes the small kit quicker still, for tests that are about files: from now on, it builds a program
# without sanitizers, and does not build it again for the warnings.
build_plainly() {
    echo 'find_array_flags() { has_sanitizers=no array_flags=; }' >>tools/compiler.sh
    echo 'find_warnings() { :; }' >>tools/compile.sh
}

# hand_in PATH [SED-SCRIPT] saves the solution, changed by the script, in the folder "submissions".
# With one more comment, it does not count as a copy.
hand_in() {
    mkdir -p "$(dirname "submissions/$1")"
    { sed "${2:-}" solution.c && echo '/* My own work. */'; } >"submissions/$1"
}

# For hand_in: the solution as a header, and as the rules without main(). Then two wrong programs.
# shellcheck disable=SC2016,SC2034 # these are sed scripts, for the transcripts
header='/^int main/,$d' rules='/^int main/,/^}/d' \
    no_flags='s/toggle_flag(show, row, col);/;/' game='s/^    State state/puts("Menu"); &/'

# main_with PATH HEADER hands in only main(), after an #include.
main_with() {
    hand_in "$1" "/^int main/,/^}/!d; s|^int main|#include $2\\
&|"
}

# text PATH [LINE] hands in a file of one line.
text() {
    mkdir -p "$(dirname "submissions/$1")" && echo "${2:-text}" >"submissions/$1"
}

# Marks "submissions" with the given options, and removes it. Prints each student, mark and note.
mark_submissions() {
    rm -rf results && SEED=1 sh mark.sh "$@" submissions results 2>progress
    rm -rf submissions && mkdir submissions
    sed -e 1d -e 's/\(,[0-9][0-9]*\)\(,[0-9][0-9]*\)\{8\},/\1,/' results/marks.csv
}
