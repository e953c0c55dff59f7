# shellcheck shell=sh
# Part of check.sh: runs a program on the cases, in the folder JOB. script.c lists the files that
# this leaves there. Each FILE is a source of the program, which may have to be built once more.
# $timeouts counts the cases of the present job that have run out of time.

run_seconds=3
short_seconds=0.5 # for the later cases of a program that has shown an endless loop
most_timeouts=6   # after this many, the remaining cases are not run

# A leak does not fail a case. A program that takes a gigabyte of memory is stopped. The exit status
# shows a crash even if the program has filled its standard error, so that the message is lost.
sanitizer_options=detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:handle_sigill=1
sanitizer_options=$sanitizer_options:hard_rss_limit_mb=1000:exitcode=134
export ASAN_OPTIONS="$sanitizer_options:symbolize=0" UBSAN_OPTIONS=exitcode=134
unset TERM # with it, system("clear") would print something

# Copies the cases to $work/cases. Cases are plain ASCII, so other bytes are dropped: Windows line
# ends, byte order marks, and the zeros of UTF-16.
copy_cases() {
    local case_folder="${CASES:-$kit/cases}" path=''
    mkdir "$work/cases"
    for path in "$case_folder"/*.in; do
        [ -f "$path" ] || give_up "there is no .in file in the folder %s" "$case_folder"
        [ -f "${path%.in}.out" ] || give_up "%s has no .out file beside it" "$path"
        case ${path##*/} in
        *[[:cntrl:]]*) give_up "the name of %s has a control character" "$path" ;;
        [1-9]*) ;;
        *) give_up "the name of %s must begin with the number of its stage" "$path" ;;
        esac
    done
    if [ "$(cat "$case_folder"/*.in "$case_folder"/*.out | tr -d '\n -~' | wc -c)" -eq 0 ]; then
        cp "$case_folder"/*.in "$case_folder"/*.out "$work/cases" || exit 2
    else
        for path in "$case_folder"/*.in "$case_folder"/*.out; do
            tr -d '\000\r\200-\377' <"$path" >"$work/cases/${path##*/}" || exit 2
        done
    fi
}

# Makes the new folder JOB, for a program that is only built.
make_job_without_cases() {
    local job="$1"
    mkdir "$job" "$job/tools" || exit 2
    cp "$kit/tools/chinese.txt" "$job/tools" || exit 2
}

# Makes the new folder JOB. Each program gets its own copy of the cases, so that it cannot disturb
# the next program.
make_job() {
    local job="$1"
    make_job_without_cases "$job"
    cp -R "$work/cases" "$job" || exit 2
    (cd "$job/cases" && printf '%s\n' *.in) >"$job/cases.txt" || exit 2
    timeouts=0
}

# run_once JOB CASE NAME SECONDS PROGRAM leaves NAME.status, NAME.output and NAME.errors in JOB.
run_once() {
    local job="$1" case_name="$2" saved="$1/$3" seconds="$4" program="$5"
    [ -d "$job/run" ] || mkdir -p "$job/run"
    cd "$job/run" || exit 2
    [ ! -f "$saved.output" ] || rm -f "$saved.output" "$saved.errors"
    run_limited "$seconds" "$job/cases/$case_name.in" "$saved" "$program"
    cd "$start_folder" || exit 2 # JOB is removed later, so it must not stay the current folder
    echo "$status" >"$saved.status"
    if [ -s "$saved.errors" ]; then
        tail -c "$most_bytes" "$saved.errors" >"$job/end" && mv -f "$job/end" "$saved.errors"
    fi
    [ "$status" != timeout ]
}

# find_cause_of_timeout JOB CASE PROGRAM FILE... is for the first time that the time runs out. That
# may be an endless loop. But the computer may have paused, or a sanitizer may have hung at its
# start. A run without sanitizers tells which it was.
find_cause_of_timeout() {
    local job="$1" name="$2" program="$3"
    shift 3
    if [ $# = 0 ] || [ -z "$array_flags" ]; then
        run_once "$job" "$name" "$name" $run_seconds "$program"
        return
    fi
    build_plain "$job" plain "" "$@"
    run_once "$job" "$name" "$name" $run_seconds "$job/plain.exe" || return
    run_once "$job" "$name" "$name" $run_seconds "$program" && return
    rm -f "$job/arrays-checked.txt" "$program" # it is the sanitizers that hang
    cp "$job/plain.exe" "$program" && : >"$program.no-sanitizer"
    run_once "$job" "$name" "$name" $run_seconds "$program"
}

# run_case JOB CASE PROGRAM FILE...
run_case() {
    local job="$1" name="$2" program="$3" seconds="$short_seconds"
    shift 3
    [ "$timeouts" != 0 ] || seconds=$run_seconds
    if ! run_once "$job" "$name" "$name" "$seconds" "$program" && [ "$timeouts" = 0 ]; then
        find_cause_of_timeout "$job" "$name" "$program" "$@"
    fi
    [ "$status" != timeout ] || timeouts=$((timeouts + 1))
}

# run_stage JOB STAGE TIMEOUTS PROGRAM FILE... runs the cases of the stage that have not run yet.
# It stops when that many of them have run out of time.
run_stage() {
    local job="$1" stage="$2" stop_at="$((timeouts + $3))" path='' name=''
    shift 3
    for path in "$job/cases/$stage"*.in; do
        if [ "$timeouts" -ge "$stop_at" ] || [ "$timeouts" -ge $most_timeouts ]; then
            return 0
        fi
        name=${path##*/}
        name=${name%.in}
        if [ -f "$path" ] && [ ! -f "$job/$name.status" ]; then
            run_case "$job" "$name" "$@"
        fi
    done
}

# run_cases JOB PROGRAM FILE... In the first round, a stage may have only 3 timeouts. So one stage
# cannot use up all the time.
run_cases() {
    local job="$1" allowed='' stage=''
    shift
    for allowed in 3 $most_timeouts; do
        for stage in 1 2 3 4 5 6 7 8 9; do
            run_stage "$job" "$stage" "$allowed" "$@"
        done
    done
}

# run_with_zeros JOB FILE... runs the case that the report shows once more. This build differs in one
# way only: its variables start at zero. So if the case now passes, one of them has no initial value.
# It fails if it cannot try.
run_with_zeros() {
    local job="$1" shown=''
    shift
    [ -f "$job/program.exe" ] || return
    read -r shown <"$job/shown.txt" || return
    find_zero_flags
    [ -n "$zero_flags" ] || return
    build "$job/zeros" "$(cat "$job/setting")" "-w $array_flags $zero_flags" "$@" || return
    run_once "$job" "$shown" "$shown.zeros" $run_seconds "$job/zeros.exe"
}
