# shellcheck shell=sh disable=SC2034,SC2154
# Part of check.sh: compiles a program.

# compile PROGRAM FLAGS FILE... Leaves the compiler's messages in $job/messages. If the time runs
# out, it tries once more, because the computer may only have paused.
# shellcheck disable=SC2016,SC2086 # the inner sh expands "$@"; flags are meant to be split
compile() {
    built=$job/$1
    flags=$2
    shift 2
    for _ in 1 2; do
        if run_limited $compile_seconds /dev/null compiler sh -c 'exec "$@" >"$0" 2>&1' \
            "$job/messages" "$compiler" $compiler_flags $flags -o "$built" "$@" -lm; then
            [ "$status" = 0 ]
            return
        fi
    done
    echo "error: the compiler did not finish in $compile_seconds seconds" >"$job/messages"
    return 1
}

# Does the small program of find_flags() stop at its mistake, when it is built with the flags $1?
flags_catch_mistake() {
    compile probe.exe "-w $1" "$work/probe.c" &&
        run_limited $run_seconds /dev/null probe "$job/probe.exe" && [ "$status" != 0 ]
}

# Sets $steady_flags, which make a program behave in the same way on every run. A variable with no
# initial value gets a fixed, useless one, and a C++ function that lacks its "return" still returns.
# Sets $array_flags, which make a program stop when it goes outside an array. With sanitizers that
# always works, and gives the line. MinGW has only the second kind, which misses some cases.
# shellcheck disable=SC2086 # the flags are meant to be split into words
find_flags() {
    flags_found=yes
    echo 'int main(int n, char **v) { int a[2][1] = {{0}}; return a[0][n]; }' >"$work/probe.c"
    for flag in -ftrivial-auto-var-init=pattern -fno-unreachable-traps -fno-strict-return; do
        if "$compiler" $compiler_flags $flag -E "$work/probe.c" >/dev/null 2>&1; then
            steady_flags="$steady_flags $flag"
        fi
    done
    for linking in "-static-libasan -static-libubsan" ""; do # with gcc, static starts sooner
        array_flags="-g -fsanitize=address,bounds -fno-sanitize-recover=all $linking"
        if flags_catch_mistake "$array_flags" && grep -q 'out of bounds' "$job/probe.errors"; then
            has_sanitizers=yes
            return
        fi
    done
    array_flags="-fsanitize=bounds -fsanitize-undefined-trap-on-error"
    flags_catch_mistake "$array_flags" || array_flags=
}

# build PROGRAM FLAGS FILE... compiles the sources among the files as one program. A header adds
# its folder to those that are searched. Each FILE begins with ./ unless it is one more flag.
build() {
    build_name=$1
    build_flags=$2
    # Beginners' C often leaves out an #include. New compilers refuse that, unless told not to.
    standard="-x c -std=gnu11 -fcommon -Wno-error=implicit-function-declaration"
    library=
    shift 2
    for file in "$@"; do
        shift
        if is_cpp "$file"; then
            standard="-x c++"
            library=-lstdc++
        fi
        case $file in
        ./*) ! is_header "$file" || file=-I${file%/*} ;;
        esac
        set -- "$@" "$file"
    done
    cd "$source_folder" || exit 2
    compile "$build_name" "$standard $build_flags" "$@" $library
}

# Copies the compiler's messages to $job/$1, without the folders of this computer.
keep_messages() {
    head -c $output_bytes "$job/messages" | tr -d '\000' | HERE=$(pwd -P) WORK=$work awk '
        function remove(text,    at) {
            while (length(text) > 1 && (at = index($0, text)) > 0)
                $0 = substr($0, 1, at - 1) substr($0, at + length(text))
        }
        { remove(ENVIRON["WORK"] "/"); remove(ENVIRON["HERE"] "/"); sub(/^\.\//, ""); print }' >"$job/$1"
}

# Sets $program. The program is built with no warnings, so that they cannot hide the first error.
# A second build finds the warnings: gcc sees a variable with no initial value only with -O1.
build_program() {
    [ -n "$flags_found" ] || find_flags
    if ! build program.exe "-w $steady_flags $array_flags" "$@"; then
        keep_messages compiler-errors.txt
        return 1
    fi
    program=$job/program.exe
    [ -z "$has_sanitizers" ] || : >"$job/arrays-checked.txt"
    [ "$mode" != --csv ] || return 0 # the CSV has no place for warnings
    build warnings.exe "-O1 -Wall $steady_flags" "$@"
    [ ! -s "$job/messages" ] || keep_messages warnings.txt
}
