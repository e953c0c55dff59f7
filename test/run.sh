#!/bin/sh
# Runs the unit tests and the transcripts: from the top of the project, once it is built.
# docs/testing.md describes transcripts. With ACCEPT=1 they are rewritten to match the program,
# ONLY=NAME runs just one of them (ONLY=unit: the unit tests), and
# SKIP=PATTERN skips those whose names match, as grep -E does it.
set -u
TOP=$(pwd)
scratch=${TMPDIR:-/tmp}/minesweeper-test.$$
mkdir "$scratch" "$scratch/bin" || exit 2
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
    assignment-zips.txt) has_commands zip unzip iconv || echo "zip, unzip and iconv" ;;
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

# Checks the transcript, or says why it is skipped.
try_transcript() {
    if [ -n "${SKIP:-}" ] && echo "${1##*/}" | grep -q -E "$SKIP"; then
        echo "skipped $1: it matches SKIP"
    elif lack=$(find_lack "$1") && [ -n "$lack" ]; then
        echo "skipped $1: it needs $lack"
    else
        check_transcript "$1"
    fi >"$scratch/${1##*/}.result"
}

is_slow() {
    case ${1##*/} in
    exercises.txt | assignment*.txt) return 0 ;;
    *) return 1 ;;
    esac
}

if [ "${ONLY:-unit}" = unit ]; then
    (cd "$scratch" && unit) || echo "FAIL a unit test crashed"
fi >"$scratch/unit.result" &

# The slow transcripts start first, and run in the background, beside the others.
if [ "${ONLY:-}" != unit ]; then
    for transcript in test/transcripts/${ONLY:-*}.txt; do
        if is_slow "$transcript"; then try_transcript "$transcript" & fi
    done
    for transcript in test/transcripts/${ONLY:-*}.txt; do
        is_slow "$transcript" || try_transcript "$transcript"
    done
fi
wait
cat "$scratch"/*.result >"$scratch/results"

grep -v '^ok ' "$scratch/results"
failed=$(grep -c '^FAIL ' "$scratch/results")
echo "$(grep -c '^ok ' "$scratch/results") passed, $failed failed"
[ "$failed" -eq 0 ]
