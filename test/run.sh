#!/bin/sh
# Runs the unit tests and the transcripts, from the top of the project, once it is built:
#     run.sh quick    leaves out the slow transcripts, on the assignment and the exercises
#     run.sh all      runs everything, and shows its progress
# docs/testing.md describes transcripts. With ACCEPT=1 they are rewritten to match the program,
# ONLY=NAME runs just one of them, even a slow one (ONLY=unit: the unit tests), and
# SKIP=PATTERN skips those whose names match, as grep -E does it.
set -u
suite=$1
workers=8 # more than the cores, because several transcripts mostly wait
TOP=$(pwd)
scratch=${TMPDIR:-/tmp}/minesweeper-test.$$
mkdir "$scratch" "$scratch/bin" "$scratch/taken" || exit 2
trap 'rm -rf "$scratch"' EXIT
trap 'exit 2' HUP INT TERM
cp classic minesweeper build/unit build/bot "$scratch/bin" || exit 2
PATH=$scratch/bin:$PATH
LANG=C
unset LC_ALL LC_MESSAGES LC_CTYPE USERPROFILE LINES COLUMNS
export TOP PATH LANG

# Runs the step that has been gathered, and prints what it says.
run_step() {
    [ -n "$step" ] || return 0
    { eval "$step" || echo "[status $?]"; } </dev/null >"$said" 2>&1
    awk '{ sub(/ +$/, ""); gsub(/\033/, "^"); print }' "$said"
    step=
}

# Copies a transcript from standard input, with each step's real output in place of the old.
play_transcript() {
    # shellcheck source=test/helpers.sh
    . "$TOP/test/helpers.sh"
    step=
    while IFS= read -r transcript_line; do
        case $transcript_line in
        '$  '* | '$ done'* | '$ }'*) ;; # it goes on with the step above
        '$ '* | '#: '*) run_step ;;
        *) continue ;;
        esac
        printf '%s\n' "$transcript_line"
        case $transcript_line in
        '$ '*) step="$step${transcript_line#??}
" ;;
        esac
    done
    run_step
}

check_transcript() (
    HOME=$scratch/$(basename "$1" .txt)
    said=$HOME.said
    got=$HOME.got
    export HOME
    mkdir "$HOME"
    (cd "$HOME" && play_transcript) <"$1" >"$got"
    [ -z "${ACCEPT:-}" ] || cp "$got" "$1"
    diff -u "$1" "$got" && echo "ok $1" || echo "FAIL $1"
)

# runs CODE FLAG... Does this program build with these flags, and end with status 0?
runs() (
    cd "$(mktemp -d "$scratch/probe.XXXXXX")" && echo "$1" >probe.c && shift
    $CC -Werror "$@" -o probe probe.c && ./probe
) >/dev/null 2>&1

has_commands() {
    for name in "$@"; do
        command -v "$name" >/dev/null || return 1
    done
}

# Prints what the transcript needs and this computer lacks, if there is any such thing.
find_lack() {
    # shellcheck disable=SC3045 # where ulimit -v is missing, that is the answer
    case ${1##*/} in
    gbk-words.txt) has_commands iconv || echo iconv ;;
    assignment-zips.txt) has_commands zip unzip iconv || echo "zip, unzip and iconv" ;;
    terminal.txt) has_commands tmux || echo tmux ;;
    assignment-playing.txt) has_commands iconv tmux || echo "iconv and tmux" ;;
    assignment-cpp.txt) runs 'int main() { }' -x c++ || echo "a compiler with C++" ;;
    assignment-sanitizers.txt)
        runs 'void __asan_init(void); int main(void) { __asan_init(); }' -fsanitize=address,bounds ||
            echo "a compiler with sanitizers"
        ;;
    assignment-initial-values.txt)
        runs 'int main(void) { int n; return *(volatile int *)&n == 0; }' -ftrivial-auto-var-init=pattern ||
            echo "gcc 12 or later, or clang"
        ;;
    assignment-limits.txt) (ulimit -v 1000000) 2>/dev/null || echo "a ulimit that can limit memory" ;;
    full-disk.txt) (ulimit -f 1) 2>/dev/null || echo "a ulimit that can limit the size of a file" ;;
    esac
}

# Runs the unit tests or a transcript, or says why it is skipped.
run_test() {
    transcript=test/transcripts/$1.txt
    if [ "$1" = unit ]; then
        (mkdir "$scratch/unit" && cd "$scratch/unit" && unit) || echo "FAIL a unit test crashed"
    elif [ -n "${SKIP:-}" ] && echo "$1.txt" | grep -q -E "$SKIP"; then
        echo "skipped $transcript: it matches SKIP"
    elif lack=$(find_lack "$transcript") && [ -n "$lack" ]; then
        echo "skipped $transcript: it needs $lack"
    else
        check_transcript "$transcript"
    fi
}

# A worker takes a test by making a folder with its name.
work_through_tests() {
    for test_name in $tests; do
        mkdir "$scratch/taken/$test_name" 2>/dev/null || continue
        run_test "$test_name" >"$scratch/$test_name.result" 2>&1
        [ "$suite" = all ] || continue
        echo >>"$scratch/finished"
        verdict=$(grep -q '^FAIL ' "$scratch/$test_name.result" && echo ": FAILED")
        printf '[%d/%d] %s\n' "$(wc -l <"$scratch/finished")" "$test_count" "$test_name$verdict"
    done
}

# The longest come first, so that they do not run alone at the end.
names=$(cd test/transcripts && printf '%s\n' *.txt | sed 's/[.]txt$//')
slow=$(echo "$names" | grep '^exercises' && echo "$names" | grep '^assignment')
quick="unit $(echo "$names" | grep -v -e '^exercises' -e '^assignment')"
if [ -n "${ONLY:-}" ]; then
    tests=$ONLY
    [ "$ONLY" = unit ] || [ -f "test/transcripts/$ONLY.txt" ] || { echo "There is no test named $ONLY." && exit 2; }
elif [ "$suite" = all ]; then
    tests="$slow $quick"
else
    tests=$quick
fi
test_count=$(echo "$tests" | wc -w)

while [ $workers -gt 0 ]; do
    work_through_tests &
    workers=$((workers - 1))
done
wait
cat "$scratch"/*.result >"$scratch/results"

grep -v '^ok ' "$scratch/results"
if [ "$tests" = "$quick" ]; then
    echo "Left for make test-all: $(echo "$slow" | grep -c .) slow transcripts, on the assignment and the exercises."
fi
failed=$(grep -c '^FAIL ' "$scratch/results")
echo "$(grep -c '^ok ' "$scratch/results") passed, $failed failed"
[ "$failed" -eq 0 ]
