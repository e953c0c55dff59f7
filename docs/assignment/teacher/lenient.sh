# shellcheck shell=sh
# Part of mark.sh: runs the cases that failed once more, in a lenient build. That has no sanitizers,
# and its variables start at zero. script.c gives nine tenths to a case that is right only there.

# list_failures JOB STAGES prints "STATUS NAME" for each case that failed. Those that finished come
# first, then those that ran out of time, and then those that were not run.
list_failures() {
    local job="$1" stages="$2" name='' ended=''
    grep "^0 $stages" "$job/results.txt" | while read -r _ name; do
        ended=untried
        [ ! -f "$job/$name.status" ] || read -r ended <"$job/$name.status"
        [ -f "$job/$name.lenient.status" ] || printf '%s %s\n' "$ended" "$name"
    done | sort
}

# run_leniently JOB STAGES FILE... STAGES is a pattern such as [1-9]. It stops after 6 more timeouts.
run_leniently() {
    local job="$1" stages="$2" stop_at="$((timeouts + 6))" name='' seconds=''
    shift 2
    list_failures "$job" "$stages" >"$job/failures"
    while [ "$timeouts" -lt "$stop_at" ] && read -r _ name; do
        [ -f "$job/lenient.exe" ] || build_plain "$job" lenient "$zero_flags" "$@"
        seconds=$short_seconds
        [ "$timeouts" != 0 ] || seconds=$run_seconds
        if ! run_once "$job" "$name" "$name.lenient" "$seconds" "$job/lenient.exe"; then
            timeouts=$((timeouts + 1))
        fi
    done <"$job/failures"
}
