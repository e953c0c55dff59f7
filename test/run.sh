#!/bin/sh
# Runs the unit tests and the transcripts: from the top of the project, once it is built.
# docs/testing.md describes transcripts. With ACCEPT=1 they are rewritten to match the program.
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

# Copies a transcript from standard input, with each command's real output in place of the old.
play_transcript() {
    # shellcheck source=test/helpers.sh
    . "$TOP/test/helpers.sh"
    while IFS= read -r line; do
        case $line in
        '#: '*) printf '%s\n' "$line" ;;
        '$ '*)
            printf '%s\n' "$line"
            { (eval "${line#??}") </dev/null 2>&1 || echo "[status $?]"; } |
                awk '{ sub(/ +$/, ""); gsub(/\033/, "^"); print }'
            ;;
        esac
    done
}

(cd "$scratch" && unit) >"$scratch/results" || echo "FAIL the unit tests as a whole" >>"$scratch/results"

for transcript in test/transcripts/*.txt; do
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
