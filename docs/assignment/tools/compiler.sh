# shellcheck shell=sh disable=SC2086 # flags are meant to be split into words
# Part of check.sh: finds the compiler, and which flags it has. That is done once in a run.
# The comment of each function names the shared variables that it sets.

compile_seconds=20

# Splits the command $1 into $compiler, $compiler_flags and $own_standard, which is its -std flag.
# It may be "gcc -m32", or "/c/Program Files/gcc", or "/c/Program Files/gcc -m32", or "ccache gcc".
split_command() {
    local flag=''
    for compiler in "$1" "${1%% -*}" "${1%% *}"; do
        ! command -v "$compiler" >/dev/null || break
    done
    compiler_flags='' own_standard=''
    for flag in ${1#"$compiler"}; do
        case $flag in
        -std=* | --std=* | -ansi) own_standard=$flag ;;
        *) compiler_flags="$compiler_flags $flag" ;;
        esac
    done
}

# Uses $CC, or else the first of cc, gcc and clang that works.
find_compiler() {
    local command=''
    : >"$work/empty.c"
    for command in "${CC:-cc}" gcc clang; do
        split_command "$command"
        run_compiler $own_standard -x "$(language_of "$own_standard")" -E "$work/empty.c" \
            >/dev/null 2>&1 && return
        [ -z "${CC:-}" ] || give_up "CC is set to %s, but that compiler does not work" "$CC"
    done
    give_up "found no C compiler; install gcc, or set CC to the compiler's name"
}

# Prints c or c++, for a flag such as -std=c++11.
language_of() {
    case $1 in
    *++*) echo c++ ;;
    *) echo c ;;
    esac
}

# The compiler always runs in the start folder, because $CC may have relative paths in it.
run_compiler() {
    (cd "$start_folder" && exec "$compiler" $compiler_flags "$@")
}

# compile NAME ARGUMENT... is for code that may keep the compiler busy. It makes NAME.exe, and leaves
# the messages in NAME.errors. If the time runs out, it tries once more, because the computer may
# only have paused.
compile() {
    local built="$1"
    shift
    cd "$start_folder" || exit 2
    for _ in 1 2; do
        if run_limited $compile_seconds /dev/null "$built" \
            "$compiler" $compiler_flags -o "$built.exe" "$@"; then
            [ "$status" = 0 ]
            return
        fi
    done
    echo "error: the compiler did not finish in $compile_seconds seconds" >"$built.errors"
    return 1
}

# build_tool NAME builds the assignment's own NAME.c as $work/NAME.exe.
build_tool() {
    run_compiler -w -o "$work/$1.exe" -x c "$kit/$1.c" >/dev/null 2>&1
}

need_tool() {
    [ -x "$work/$1.exe" ] || give_up "the compiler %s cannot build %s" "$compiler" "$1.c"
}

# known_flags LANGUAGE FLAG... prints those that the compiler takes without a message.
known_flags() {
    local flag_language="$1" flag=''
    shift
    for flag in "$@"; do
        run_compiler -Werror -Wno-unused-command-line-argument $flag -x "$flag_language" \
            -E "$work/empty.c" >/dev/null 2>&1 && printf ' %s' "$flag"
    done
}

# Does a small program stop when it goes outside an array, if it is built with the flags $1?
flags_catch_mistake() {
    echo 'int main(int n, char **v) { int a[2][1] = {{0}}; return a[0][n]; }' >"$work/probe.c"
    compile "$work/probe" -w $1 "$work/probe.c" &&
        run_limited $run_seconds /dev/null "$work/probe" "$work/probe.exe" && [ "$status" != 0 ]
}

# Sets $array_flags, which make a program stop when it goes outside an array. With sanitizers that
# always works, and gives the line. MinGW can only test an index, where it knows the array's size.
# $has_sanitizers is yes or no.
find_array_flags() {
    local linking=''
    has_sanitizers=yes
    for linking in "-static-libasan -static-libubsan" ""; do # with gcc, static starts sooner
        array_flags="-g -fsanitize=address,bounds -fno-sanitize-recover=all $linking"
        flags_catch_mistake "$array_flags" && grep -q 'out of bounds' "$work/probe.errors" && return
    done
    has_sanitizers=no
    array_flags="-fsanitize=bounds -fsanitize-undefined-trap-on-error"
    flags_catch_mistake "$array_flags" || array_flags=
}

# Sets $cpp_library and $repeatable_flags. With those flags, a program does the same on every
# run: a variable with no initial value gets a fixed, useless one, and a C++ function that lacks its
# "return" still returns.
find_flags() {
    [ -z "${has_sanitizers:-}" ] || return 0
    repeatable_flags=$(known_flags c -ftrivial-auto-var-init=pattern -fno-unreachable-traps \
        -fno-strict-return)
    case $(run_compiler -dumpmachine 2>/dev/null) in
    *mingw*) cpp_library="-lstdc++ -static" ;; # Git Bash has a different libstdc++-6.dll
    *) cpp_library=-lstdc++ ;;
    esac
    find_array_flags
}

# Sets $old_c and $old_cpp, which make a new compiler accept what Dev-C++ accepts. Warnings stay.
# Sets $new_c, for what gcc 15 accepts: C23 where the compiler has it, and bool with no #include.
find_flags_for_other_standards() {
    [ -z "${old_c+found}" ] || return 0
    old_c=$(known_flags c -fpermissive -fgnu89-inline -Wno-error=implicit-int \
        -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type \
        -Wno-error=return-mismatch)
    old_cpp=$(known_flags c++ -fms-extensions -Wno-error=narrowing)
    old_c="$old_c -include limits.h" # with MinGW, <stdlib.h> includes it
    old_cpp="$old_cpp -include limits.h"
    new_c="$(known_flags c -std=gnu2x) -include stdbool.h"
}

# Sets $zero_flags, with which a variable that has no initial value starts at zero. It may be "".
find_zero_flags() {
    local zero=-ftrivial-auto-var-init=zero
    local for_old_clang=-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang
    [ -z "${zero_flags+found}" ] || return 0
    zero_flags=$(known_flags c $zero)
    [ -n "$zero_flags" ] || zero_flags=$(known_flags c "$zero $for_old_clang")
}
