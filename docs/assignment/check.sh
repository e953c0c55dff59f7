#!/bin/sh
# Checks a Minesweeper program against the cases of the assignment.
#
#     sh check.sh FILE             for a student: a line for each stage, and the first failure
#     sh check.sh --csv FILE...    for a teacher: a row of CSV for each file
#
# A FILE that ends in .c is compiled first. Any other FILE is run as it is.
# CASES=FOLDER uses other cases, and CC=COMMAND uses another compiler.
# The status is 0 if all cases pass, 1 if not, and 2 if the check could not be done.
set -u
LC_ALL=C
export LC_ALL

case_folder=${CASES:-$(dirname "$0")/cases}
run_seconds=3
compile_seconds=30
output_bytes=100000
sanitizer_options=detect_leaks=0:handle_abort=1:handle_sigill=1 # a leak does not fail a case

give_up() {
    printf 'check.sh: %s\n' "$1" | printable >&2
    exit 2
}

# Copies text, with ? in place of each control character or invisible character.
printable() {
    awk '{
        gsub(/[\001-\037\177]|\302[\200-\237\255]|\342\200[\213-\217\250-\256]/, "?")
        gsub(/\342\201[\240-\257]|\357\273\277/, "?")
        printf "%s%s", (NR > 1 ? "?" : ""), $0
    } END { print "" }'
}

# ---- Running a command safely ----

# run_limited SECONDS INPUT COMMAND...
# Leaves the start of the command's output in $job/output, the end of its error messages in
# $job/errors, and its exit status in $job/status. Fails if the command had to be stopped.
# The time limit is a sleep, because ulimit fails in Git Bash and macOS has no timeout command.
run_limited() {
    sleep "$1" &
    timer=$!
    input=$2
    shift 2
    {
        {
            {
                "$@" <"$input" 2>&1 >&3 3>&- &
                echo $! >"$job/pid"
                wait $!
                echo $? >"$job/status"
            } | tail -c 20000 >"$job/errors" 3>&-
        } 3>&1 | head -c $output_bytes >"$job/output"
        [ ! -f "$job/pid" ] || kill -9 $timer
    } >/dev/null &
    if wait $timer; then
        stop_command
        return 1
    fi
    rm -f "$job/pid"
} 2>/dev/null # this hides the shell's own messages, such as "Killed"

stop_command() {
    [ ! -f "$job/pid" ] || kill -9 "$(cat "$job/pid")"
    rm -f "$job/pid"
}

# ---- Preparing the cases and the program ----

# Copies the cases to $work/cases, and lists their stages in $stages. Cases are plain ASCII, so all
# other bytes are dropped: Windows line ends, byte order marks, and the zeros of UTF-16.
copy_cases() {
    stages=
    total=0
    mkdir "$work/cases"
    for path in "$case_folder"/*.in; do
        [ -f "$path" ] || give_up "there is no .in file in the folder $case_folder"
        [ -f "${path%.in}.out" ] || give_up "$path has no .out file beside it"
        name=${path##*/}
        stage=${name%"${name#?}"}
        case $stage in
        [1-9]) ;;
        *) give_up "the name of $path must begin with the number of its stage" ;;
        esac
        tr -d '\000\r\200-\377' <"$path" >"$work/cases/$name"
        tr -d '\000\r\200-\377' <"${path%.in}.out" >"$work/cases/${name%.in}.out"
        [ "${stages##* }" = "$stage" ] || stages="$stages $stage"
        total=$((total + 1))
    done
}

# Sets $compiler. Sanitizers make a program stop when it goes outside an array. They are used if a
# small program can be built and run with them.
# shellcheck disable=SC2086 # a command is meant to be split into words
find_compiler() {
    echo 'int main(void) { return 0; }' >"$work/empty.c"
    for command in ${CC:+"$CC"} cc gcc clang; do
        for compiler in "$command -g -fsanitize=address,bounds -fno-sanitize-recover=all" "$command"; do
            $compiler -o "$work/empty.exe" "$work/empty.c" && "$work/empty.exe" && return
        done
    done >/dev/null 2>&1
    give_up "found no C compiler; install gcc, or set CC to the compiler's name"
}

# Sets $program, from the file $1. If there is no program to run, it fails and sets $note.
prepare_program() {
    case $1 in
    /* | ?:*) program=$1 ;;
    *) program=$PWD/$1 ;;
    esac
    if [ ! -f "$program" ] || [ ! -r "$program" ]; then
        note="the file is missing, or cannot be read"
    elif [ "${program%.c}" != "$program" ]; then
        compile
    elif [ ! -x "$program" ]; then
        note="the file is not a program, and its name does not end in .c"
    fi
    [ -z "$note" ]
}

compile() {
    source=${program##*/}
    [ -n "$compiler" ] || find_compiler
    # shellcheck disable=SC2086 # a command is meant to be split into words
    if ! run_limited $compile_seconds /dev/null $compiler -Wall -o "$job/program.exe" "$program" -lm; then
        note="the compiler did not finish in $compile_seconds seconds"
    elif [ "$(cat "$job/status")" != 0 ]; then
        note="it does not compile: $(first_compiler_error)"
    fi
    cp "$job/errors" "$job/compiler-messages"
    program=$job/program.exe
}

first_compiler_error() {
    sed -n -e 's/.*\.c:\([0-9]*\):[0-9: a-z]*error: /line \1: /p' -e 's/.*\(undefined reference\)/\1/p' \
        "$job/errors" | tr '\200-\377' '[?*]' | awk 'NR == 1 { print } END { if (!NR) print "see the compiler" }'
}

# ---- Checking ----

# Copies a program's output with one kind of line end, and ? for each byte that is not text.
plain_output() {
    tr '\r\000-\010\013\014\016-\037\177-\377' '\n[?*]' <"$job/output"
}

# Prints where the output first differs from the file $1, or nothing if they agree.
find_difference() {
    plain_output | EXPECTED=$1 awk '
        function cells(line) {
            gsub(/[ \t]/, "", line)
            return line
        }
        function quote(line) {
            sub(/[ \t]+$/, "", line)
            return "\"" (length(line) > 64 ? substr(line, 1, 60) "..." : line) "\""
        }
        function is_row(line) {
            return cells(line) ~ /^[*.0-9FMX!]+$/
        }
        function describe(n,    want, got, col) {
            if (!actual_count)
                return "the program printed nothing"
            if (n > actual_count)
                return "the output ends too early: the line " quote(expected[n]) " is missing"
            if (n > expected_count)
                return "the output has an extra line at the end: " quote(actual[n])
            want = cells(expected[n])
            got = cells(actual[n])
            if (!is_row(want) || !is_row(got) || length(want) != length(got))
                return "line " n " should be " quote(expected[n]) ", but it is " quote(actual[n])
            for (col = 1; substr(want, col, 1) == substr(got, col, 1); col++)
                continue
            return "row " row ", column " col " should be " quote(substr(want, col, 1)) \
                ", but it is " quote(substr(got, col, 1))
        }
        NF { actual[++actual_count] = $0 }
        END {
            while ((getline line <ENVIRON["EXPECTED"]) > 0)
                if (cells(line) != "")
                    expected[++expected_count] = line
            for (n = 1; n <= expected_count || n <= actual_count; n++) {
                row += is_row(expected[n])
                if (cells(expected[n]) != cells(actual[n])) {
                    print describe(n)
                    exit
                }
            }
        }'
}

# Prints what a sanitizer has found, with the first line of the student's file that it names.
describe_sanitizer_report() {
    SOURCE=$source awk '
        /runtime error:|ERROR: AddressSanitizer/ && !found {
            found = "the program crashed"
            if (/stack-overflow/)
                found = "the program crashed, because a function calls itself without end"
            else if (/out of bounds|overflow|underflow/)
                found = "the program went outside an array"
        }
        found && !line && (at = index($0, "/" ENVIRON["SOURCE"] ":")) {
            line = substr($0, at + length(ENVIRON["SOURCE"]) + 2) + 0
        }
        END { if (found) print found (line ? " (line " line " of the source)" : "") }' "$job/errors"
}

# Runs the case $1. Sets $problem to what went wrong, or to nothing. Sets $endless too, if the
# program did not end by itself.
check_case() {
    run_limited $run_seconds "$1" "$program" ||
        endless="the program did not finish in $run_seconds seconds; it may have an endless loop"
    problem=$(find_difference "${1%.in}.out")
    if [ "$(wc -c <"$job/output")" -ge $output_bytes ]; then
        endless="the program prints without end"
    fi
    report=
    [ ! -s "$job/errors" ] || report=$(describe_sanitizer_report)
    if [ -n "$endless$report" ]; then
        problem=${endless:-$report}
    elif [ -n "$problem" ]; then
        read -r status <"$job/status"
        case $status in
        13[2-9]) problem="the program crashed" ;; # a signal, such as SIGSEGV, has ended it
        esac
    fi
}

# Runs the cases of the stage $1, and counts them in $stage_cases and $stage_passed.
check_stage() {
    stage_cases=0
    stage_passed=0
    for path in "$work/cases/$1"*.in; do
        stage_cases=$((stage_cases + 1))
        [ -z "$endless" ] || continue
        check_case "$path"
        if [ -z "$problem" ]; then
            stage_passed=$((stage_passed + 1))
        elif [ -z "$failed_case" ]; then
            failed_case=$(basename "$path" .in)
            note="$failed_case: $problem"
            first_problem=$problem
            plain_output >"$job/first-output"
            ASAN_OPTIONS=$sanitizer_options:symbolize=0 # finding a line of source is slow
        elif [ -n "$endless" ]; then
            note="$note; $(basename "$path" .in): $problem"
        fi
    done
}

# Checks the file $1. Sets $good_stages, $passed and $note, and writes $job/stages.
# Each file gets a new folder to run in, so that it finds nothing that another has left.
check_file() {
    files_checked=$((files_checked + 1))
    job=$work/$files_checked
    mkdir "$job" "$job/run"
    good_stages=0 passed=0 note='' source='' failed_case='' endless=''
    export ASAN_OPTIONS="$sanitizer_options"
    prepare_program "$1" || return 1
    start_folder=$PWD
    cd "$job/run" || exit 2
    for stage in $stages; do
        if [ -n "$endless" ]; then
            echo "Stage $stage: not run"
            continue
        fi
        check_stage "$stage"
        passed=$((passed + stage_passed))
        [ -n "$failed_case" ] || good_stages=$((good_stages + 1))
        [ $stage_passed = $stage_cases ] && verdict=passed || verdict=FAILED
        echo "Stage $stage: $verdict ($stage_passed of $stage_cases cases)"
    done >"$job/stages"
    cd "$start_folder" || exit 2
    [ -z "$endless" ] || note="$note; the later cases were not run"
}

# ---- The student's report ----

# Prints the title $1 and then the file $2, indented. A long file is cut short.
show() {
    printf '\n%s\n' "$1"
    tr -d '\000-\010\013-\037\177' <"$2" | awk '
        NF && ++lines <= 40 { print "    " substr($0, 1, 200) }
        END { if (lines > 40 || !lines) print (lines ? "    ..." : "    (nothing)") }'
}

show_compiler_messages() {
    [ ! -s "$job/compiler-messages" ] || show "The compiler said:" "$job/compiler-messages"
}

report_to_student() {
    if ! check_file "$1"; then
        [ -n "$source" ] || give_up "$1: $note"
        echo "Your program does not compile."
        show_compiler_messages
        exit 1
    fi
    cat "$job/stages"
    if [ -z "$failed_case" ]; then
        echo "All $total cases pass."
        exit 0
    fi
    printf '\nThe first case that fails is %s.in\n' "$failed_case"
    printf 'It checks: %s\n' "$(printf '%s\n' "${failed_case#?}" | tr '_-' '  ' | sed 's/^ *//')"
    show "Input:" "$work/cases/$failed_case.in"
    show "Expected output:" "$work/cases/$failed_case.out"
    show "Actual output:" "$job/first-output"
    printf '\nWhat is wrong: %s.\n' "$first_problem"
    [ -z "$endless" ] || [ "$endless" = "$first_problem" ] || printf 'In a later case, %s.\n' "$endless"
    show_compiler_messages
    exit 1
}

# ---- The teacher's CSV ----

# A spreadsheet would run a field that begins like a formula, so such a field gets a ' before it.
csv_field() {
    printf '%s\n' "$1" | printable | sed -e "s/^[=+@-]/'&/" -e '/[",;]/ { s/"/""/g; s/.*/"&"/; }'
}

report_to_teacher() {
    echo "file,stages,passed,cases,note"
    for file in "$@"; do
        check_file "$file"
        printf '%s,%s,%s,%s,%s\n' "$(csv_field "$file")" $good_stages $passed $total "$(csv_field "$note")" ||
            give_up "cannot write the CSV"
        rm -rf "$job"
    done
}

# ---- The script starts here ----

reader=student
if [ "${1:-}" = --csv ] && [ $# -ge 2 ]; then
    reader=teacher
    shift
elif [ $# != 1 ] || [ "$1" = --csv ] || [ "$1" = --help ]; then
    give_up "run it as: sh check.sh FILE.c   or as: sh check.sh --csv FILE.c..."
fi
work=$(mktemp -d) || give_up "cannot make a temporary folder"
job=$work
compiler=
files_checked=0
trap 'stop_command 2>/dev/null; cd / && rm -rf "$work"' EXIT
trap 'exit 2' HUP INT TERM
copy_cases
if [ $reader = teacher ]; then
    report_to_teacher "$@"
else
    report_to_student "$1"
fi
