#!/bin/sh
# Builds each libFuzzer target with clang and runs it: run.sh BUILD-FOLDER SOURCE...
# FUZZ_SECONDS (300) is the time for each, and FUZZ_TARGETS picks some. A finding is left in the
# target's folder as crash-*, beside its log.
set -eu
work=$1
shift
for target in ${FUZZ_TARGETS:-lines gamefile mbf scores}; do
    corpus=$work/$target/corpus
    mkdir -p "$corpus"
    cp test/formats/*.txt docs/exercises/*.txt "$corpus"
    printf '\3\2\0\2\2\0\0\1' >"$corpus/board"
    printf '\377\376f\0 \0001\0 \0002\0\r\0\n\0' >"$corpus/utf16"
    awk 'BEGIN { while (n++ < 4000) printf "1 2 "; print "\nsave A\n1 5 5 0\nｆ（３，４）\n:hint" }' >"$corpus/long"
    clang -std=c11 -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
        -o "$work/$target/fuzzer" "test/fuzz/$target.c" "$@"
    if ! (cd "$work/$target" &&
        ./fuzzer -max_total_time="${FUZZ_SECONDS:-300}" -max_len=20000 -close_fd_mask=3 corpus 2>log); then
        tail -n 40 "$work/$target/log"
        exit 1
    fi
    echo "$target: $(grep '^Done' "$work/$target/log"), nothing found"
done
