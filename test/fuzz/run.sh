#!/bin/sh
# Builds each libFuzzer target with clang and runs it: run.sh BUILD-FOLDER
# FUZZ_SECONDS (300) is the time for each, and FUZZ_TARGETS picks some. A finding is left in the
# target's folder as crash-*, beside its log.
set -eu
work=$1
flags="-std=c11 -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all"
mkdir -p "$work"
# shellcheck disable=SC2086 # the flags are meant to be split into words
clang $flags -Dmain=full_main -c -o "$work/full.o" full/all.c
# shellcheck disable=SC2086
clang $flags -Dmain=classic_main -c -o "$work/classic.o" main.c
for target in ${FUZZ_TARGETS:-classic lines gamefile answer grid mbf scores}; do
    corpus=$work/$target/corpus
    mkdir -p "$corpus"
    cp test/formats/*.txt "$corpus"
    printf '\3\2\0\2\2\0\0\1' >"$corpus/board"
    printf '\377\376f\0 \0001\0 \0002\0\r\0\n\0' >"$corpus/utf16"
    printf 'A title\n3 4 3\n0,1,0,0\n0,0,0,0\n1,0,0,1\n0 0\n' >"$corpus/grid"
    printf 'Name\n3\nminesweeper 1\n.*..\n....\n...*\n1 1\nf 1 2\nc 1 1\nundo\n' >"$corpus/answer"
    printf 'a = [["E","M"],\n ["E","E"]]\n\n' >"$corpus/array"
    printf '4x4x3\nHH10\nHH21\nHHHH\nHHHF\n\n' >"$corpus/position"
    printf '  1 2\n 1 |[1] *  *\n 2 | *  F  *\nMines left: 1\n' >"$corpus/screen"
    for padding in '' k kk kkk; do # in lines.c, the size of the input decides how it is read
        printf '\033[<0;7;3M\033[<0;7;3m\033\033[<69;200;17M\033[M f+\033[1;2C %s' "$padding" >"$corpus/mouse$padding"
        printf '\033[14;50R:\033[200~a\n\033[201~\177\n\033[<2;9;4M\033[<0;9;4M\033[<0;3;12mm%s' "$padding" >"$corpus/window$padding"
    done
    awk 'BEGIN { while (n++ < 4000) printf "1 2 "; print "\nsave A\n1 5 5 0\nｆ（３，４）\n:hint" }' >"$corpus/long"
    # shellcheck disable=SC2086
    clang $flags -o "$work/$target/fuzzer" "test/fuzz/$target.c" "$work/full.o" "$work/classic.o"
    if ! (cd "$work/$target" &&
        ./fuzzer -max_total_time="${FUZZ_SECONDS:-300}" -timeout=60 -max_len=20000 -close_fd_mask=3 corpus 2>log); then
        tail -n 40 "$work/$target/log"
        exit 1
    fi
    echo "$target: $(grep '^Done' "$work/$target/log"), nothing found"
done
