#!/bin/sh
# Compiles a Minesweeper program, and runs it on the cases of the assignment, with a time limit.
# Then checker.c compares the outputs, and writes the report.
#
#     sh check.sh [--lang en|zh] FILE             a line for each stage, and the first failure
#     sh check.sh [--lang en|zh] --csv FILE...    a row of CSV for each file
#
# A FILE that ends in .c, .cpp, .cc or .cxx is compiled first. Any other FILE is run as it is.
# CASES=FOLDER uses other cases, and CC=COMMAND uses another compiler.
# The status is 0 if all cases pass, 1 if not, and 2 if the check could not be done.
set -u
unset CDPATH
kit=$(cd "$(dirname "$0")" && pwd) || exit 2
# shellcheck source=docs/assignment/common.sh
. "$kit/common.sh"

compile_seconds=20
run_seconds=3
short_seconds=0.5 # for the later cases of a program that has shown an endless loop
most_timeouts=6   # after this many, the remaining cases are not run
output_bytes=100000

# A leak does not fail a case. A program that takes a gigabyte of memory is stopped.
sanitizer_options=detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:handle_sigill=1
sanitizer_options=$sanitizer_options:soft_rss_limit_mb=1000

# ---- Running a command within limits ----

# Where the system allows it, the command gets a process group of its own, so that all it starts can
# be stopped with it. The limits on processor time and file size are a second line of defence.
# shellcheck disable=SC3045 # ulimit -t fails in Git Bash, and that does no harm
start_command() {
    ulimit -t 60 2>/dev/null
    ulimit -f 200000 2>/dev/null
    exec $setsid "$@"
}

# run_limited SECONDS INPUT NAME COMMAND...
# Leaves the start of the command's output in $job/NAME.output, and the end of its error messages in
# $job/NAME.errors. Sets $status to its exit status, or to "timeout". It fails after a timeout.
# The time limit is a sleep, because ulimit fails in Git Bash and macOS has no timeout command.
run_limited() {
    runs=$((runs + 1))
    sleep "$1" >/dev/null &
    timer=$!
    input=$2
    saved=$job/$3
    shift 3
    {
        {
            {
                start_command "$@" <"$input" 2>&1 >&3 3>&- &
                echo $! >"$work/$runs.pid"
                wait $!
                echo $? >"$work/$runs.exit"
                kill -s KILL -- "-$!"
            } | tail -c $output_bytes >"$saved.errors" 3>&-
        } 3>&1 | head -c $output_bytes >"$saved.output"
        [ -f "$work/$runs.stopped" ] || kill -s KILL "$timer"
    } >/dev/null &
    if wait "$timer"; then
        stop_command
        status=timeout
    else
        read -r status <"$work/$runs.exit" || status=137
    fi
    timer=
    [ "$status" != timeout ]
} 2>/dev/null # this hides the shell's own messages, such as "Killed"

stop_command() {
    [ -s "$work/$runs.pid" ] || sleep 1 # it is only just starting
    : >"$work/$runs.stopped"
    read -r process <"$work/$runs.pid" && kill -s KILL -- "$process" "-$process"
}

# shellcheck disable=SC2317 # a trap calls it
clean_up() {
    trap '' HUP INT TERM
    if [ -n "$timer" ]; then
        kill -s KILL "$timer"
        stop_command
    fi
    [ -z "$checker_build" ] || wait "$checker_build"
    remove_work_folder
} 2>/dev/null

# ---- Compiling ----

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

# ---- Running the cases ----

# run_program SECONDS PROGRAM runs the case $name.
run_program() {
    cd "$job/run" 2>/dev/null || { mkdir -p "$job/run" && cd "$job/run"; } || exit 2
    [ ! -f "$job/$name.output" ] || rm -f "$job/$name.output" "$job/$name.errors"
    run_limited "$1" "$job/cases/$name.in" "$name" "$2"
}

# The time has run out for the first time. That may be an endless loop. But the computer may have
# paused, or a sanitizer may have hung at its start. A run without sanitizers tells which it was.
find_cause_of_timeout() {
    plain=$program
    if [ $# -gt 0 ] && [ -n "$array_flags" ]; then
        plain=$job/plain.exe
        [ -f "$plain" ] || build plain.exe "-w $steady_flags" "$@"
    fi
    run_program $run_seconds "$plain" || return
    if [ "$plain" != "$program" ] && ! run_program $run_seconds "$program"; then
        program=$plain
        rm -f "$job/arrays-checked.txt"
        run_program $run_seconds "$program"
    fi
}

# Runs the cases of the stage $stage that have not run yet, until $allowed of them have timed out.
run_stage() {
    stop_at=$((timeouts + allowed))
    for path in "$job/cases/$stage"*.in; do
        name=${path##*/}
        name=${name%.in}
        [ -f "$path" ] || continue # the stage has no cases
        [ ! -f "$job/$name.status" ] || continue
        [ $timeouts -lt $stop_at ] && [ $timeouts -lt $most_timeouts ] || return
        if [ $timeouts = 0 ]; then
            run_program $run_seconds "$program" || find_cause_of_timeout "$@"
        else
            run_program $short_seconds "$program"
        fi
        echo "$status" >"$job/$name.status"
        [ "$status" != timeout ] || timeouts=$((timeouts + 1))
    done
}

# In the first round, a stage may have only 3 timeouts. So one stage cannot use up all the time.
run_cases() {
    timeouts=0
    for allowed in 3 $most_timeouts; do
        for stage in 1 2 3 4 5 6 7 8 9; do
            run_stage "$@"
        done
    done
}

# ---- The report ----

# Sets $result to the status of checker.c, and leaves its report in $job/report.txt.
write_report() {
    [ -z "$checker_build" ] || wait "$checker_build" || exit 2
    checker_build=
    rm -f "$job/shown.txt" "$job/note.txt"
    : >"$job/passed.txt"
    : >"$job/failed.txt"
    cd "$source_folder" || exit 2
    "$work/checker.exe" --lang "$language" --report "$job/" "$@" >"$job/report.txt"
    result=$?
}

# Finding the line of a crash is slow. So it is done afterwards, only for the case that is shown.
find_line_of_crash() {
    [ -f "$job/shown.txt" ] && read -r name <"$job/shown.txt" &&
        grep -q 'ERROR: AddressSanitizer' "$job/$name.errors" || return
    mv "$job/$name.errors" "$job/first.errors"
    ASAN_OPTIONS=$sanitizer_options
    run_program $compile_seconds "$program"
    grep -q 'ERROR: AddressSanitizer' "$job/$name.errors" || mv "$job/first.errors" "$job/$name.errors"
    write_report "$@"
}

# check FILE... checks the sources in $source_folder. With no FILE, it checks $program.
# Each program gets a new folder and new copies of the cases, so that it cannot disturb the next.
check() {
    job=$(mktemp -d "$work/job.XXXXXX") && cp "$kit/chinese.txt" "$job" || exit 2
    if [ "$mode" = --csv ]; then
        cp -R "$work/cases" "$job" || exit 2
    else # there is only one program, and moving is quicker
        mv "$work/cases" "$job" || exit 2
    fi
    (cd "$job/cases" && printf '%s\n' *.in) >"$job/cases.txt"
    export TMPDIR="$work" ASAN_OPTIONS="$sanitizer_options:symbolize=0"
    if [ $# = 0 ] || build_program "$@"; then
        run_cases "$@"
    fi
    write_report "$@"
    find_line_of_crash "$@"
    cd "$start_folder" || exit 2
}

# Checks one source or program. If it is neither, this fails and sets $note.
check_file() {
    program=$(full_path "$1")
    source_folder=${program%/*}/
    note=
    if [ ! -f "$program" ] || [ ! -r "$program" ]; then
        note=$(say "the file is missing, or cannot be read")
    elif is_source "$program"; then
        check "./${program##*/}"
    elif [ -x "$program" ]; then
        check
    else
        note=$(say "the file is not a program, and its name does not end in .c or .cpp")
    fi
    [ -z "$note" ]
}

# Prints how many stages pass before the first that fails, and how many cases pass.
count_passed() {
    awk '{ stage = substr($0, 1, 1) }
        FILENAME ~ /failed.txt$/ { failed[stage] = 1; next }
        { passed[stage] = 1; cases++ }
        END {
            for (stage = 1; stage <= 9 && !(stage in failed); stage++)
                stages += (stage in passed)
            print stages + 0 "," cases + 0
        }' "$job/passed.txt" "$job/failed.txt"
}

print_csv() {
    total=$(($(find "$work/cases" -name '*.in' | wc -l)))
    echo "file,stages,passed,cases,note"
    for given in "$@"; do
        counts=0,0
        if check_file "$given"; then
            counts=$(count_passed)
            note=$(cat "$job/note.txt") || note=$(say "the check could not be finished")
            rm -rf "$job"
        fi
        printf '%s,%s,%s,%s\n' "$(csv_field "$given")" "$counts" $total "$(csv_field "$note")" ||
            give_up "cannot write the CSV"
    done
    [ -z "$flags_found" ] || [ -n "$has_sanitizers" ] ||
        say "Not checked here: whether the program always stays inside its arrays." >&2
}

# ---- The script starts here ----

if [ "${1:-}" = --lang ]; then
    choose_language "${2:-}"
    shift 2
fi
case $#,${1:-} in
0, | 1,-*) mode=wrong ;;
*,--csv | *,--for-mark-sh) mode=$1 && shift ;;
1,*) mode=one ;;
*) mode=wrong ;;
esac
[ "$mode" != wrong ] || give_up "run it as: %s" "sh check.sh [--lang en|zh] FILE   or   --csv FILE..."

setsid=$(command -v setsid)
start_folder=$PWD
runs=0 timer='' checker_build='' flags_found='' steady_flags='' has_sanitizers=''
make_work_folder
trap clean_up EXIT
trap 'exit 2' HUP INT PIPE TERM
copy_cases "$work/cases"
find_compiler
build_tool checker.c "$work/checker.exe" & # it is needed only for the report
checker_build=$!

case $mode in
--csv)
    print_csv "$@"
    exit 0
    ;;
--for-mark-sh) # FOLDER FILE... The files are one program. FOLDER gets what mark.sh needs.
    most_timeouts=36 # these take 24 seconds
    source_folder=$PWD
    folder=$1
    shift
    check "$@"
    cp "$job/passed.txt" "$job/failed.txt" "$job/note.txt" "$folder" || exit 2
    ;;
*) check_file "$1" || give_up "%s: %s" "$1" "$note" ;;
esac
cat "$job/report.txt" && [ "$result" -le 1 ] || exit 2
exit "$result"
