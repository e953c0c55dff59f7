#!/bin/sh
# Runs the unit tests and the transcripts: from the top of the project, once it is built.
# docs/testing.md describes transcripts. With ACCEPT=1 they are rewritten to match the program,
# and ONLY=NAME runs just one of them.
set -u
TOP=$(pwd)
scratch=${TMPDIR:-/tmp}/minesweeper-test.$$
mkdir "$scratch" "$scratch/bin" || exit 2
trap 'rm -rf "$scratch"' EXIT
trap 'exit 2' HUP INT TERM
cp classic minesweeper build/unit build/bot "$scratch/bin" || exit 2
PATH=$scratch/bin:$PATH
LANG=C
unset LC_ALL LC_MESSAGES LC_CTYPE USERPROFILE
export TOP PATH LANG

# Runs the step that has been gathered, and prints what it says.
run_step() {
    [ -n "$step" ] || return 0
    { eval "$step" || echo "[status $?]"; } </dev/null >"$scratch/said" 2>&1
    awk '{ sub(/ +$/, ""); gsub(/\033/, "^"); print }' "$scratch/said"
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

(cd "$scratch" && unit) >"$scratch/results" || echo "FAIL a unit test crashed" >>"$scratch/results"

for transcript in test/transcripts/${ONLY:-*}.txt; do
    HOME=$scratch/$(basename "$transcript" .txt)
    export HOME
    mkdir "$HOME"
    (cd "$HOME" && play_transcript) <"$transcript" >"$scratch/got"
    [ -z "${ACCEPT:-}" ] || cp "$scratch/got" "$transcript"
    if diff -u "$transcript" "$scratch/got"; then
        echo "ok $transcript"
    else
        echo "FAIL $transcript"
    fi
done >>"$scratch/results"

grep -v '^ok ' "$scratch/results"
failed=$(grep -c '^FAIL ' "$scratch/results")
echo "$(grep -c '^ok ' "$scratch/results") passed, $failed failed"
[ "$failed" -eq 0 ]
