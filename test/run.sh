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

if [ "${ONLY:-unit}" = unit ]; then
    (cd "$scratch" && unit) || echo "FAIL a unit test crashed"
fi >"$scratch/unit.result" &

# The slow transcripts run in the background, beside the others.
for transcript in test/transcripts/${ONLY:-*}.txt; do
    [ "${ONLY:-}" != unit ] || break
    result=$scratch/${transcript##*/}.result
    if [ -n "${SKIP:-}" ] && echo "${transcript##*/}" | grep -q -E "$SKIP"; then
        echo "skipped $transcript: it matches SKIP" >"$result"
        continue
    fi
    case $transcript in
    */assignment-zips.txt)
        if command -v zip >/dev/null && command -v unzip >/dev/null && command -v iconv >/dev/null; then
            check_transcript "$transcript"
        else
            echo "skipped $transcript: it needs zip, unzip and iconv"
        fi >"$result" &
        ;;
    */exercises.txt | */assignment*.txt) check_transcript "$transcript" >"$result" & ;;
    */full-disk.txt)
        if (ulimit -f 1) 2>/dev/null; then
            check_transcript "$transcript"
        else
            echo "skipped $transcript: ulimit cannot limit the size of a file here"
        fi >"$result"
        ;;
    *) check_transcript "$transcript" >"$result" ;;
    esac
done
wait
cat "$scratch"/*.result >"$scratch/results"

grep -v '^ok ' "$scratch/results"
failed=$(grep -c '^FAIL ' "$scratch/results")
echo "$(grep -c '^ok ' "$scratch/results") passed, $failed failed"
[ "$failed" -eq 0 ]
