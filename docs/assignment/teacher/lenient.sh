# shellcheck shell=sh
# Part of mark.sh: runs the cases that failed once more, in a lenient build. That has no sanitizers,
# and its variables start at zero. script.c gives nine tenths to a case that is right only there.

find_lenient_flags() {
    zero=-ftrivial-auto-var-init=zero
    for_old_clang=-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang
    lenient_flags=$(known_flags c $zero)
    [ -n "$lenient_flags" ] || lenient_flags=$(known_flags c "$zero $for_old_clang")
}

# list_failures JOB STAGES prints "STATUS NAME" for each case that failed. Those that finished come
# first, then those that ran out of time, and then those that were not run.
list_failures() {
    job=$1 stages=$2
    grep "^0 $stages" "$job/results.txt" | while read -r _ name; do
        ended=untried
        [ ! -f "$job/$name.status" ] || read -r ended <"$job/$name.status"
        [ -f "$job/$name.lenient.status" ] || printf '%s %s\n' "$ended" "$name"
    done | sort
}

# run_leniently JOB STAGES FILE... STAGES is a pattern such as [1-9]. It stops after 6 more timeouts.
run_leniently() {
    job=$1 stages=$2 stop_at=$((timeouts + 6))
    shift 2
    list_failures "$job" "$stages" >"$job/failures"
    while [ "$timeouts" -lt $stop_at ] && read -r _ name; do
        [ -f "$job/lenient.exe" ] || build_plain "$job" lenient "$lenient_flags" "$@"
        [ "$timeouts" = 0 ] && seconds=$run_seconds || seconds=$short_seconds
        run_once "$job" "$name" "$name.lenient" "$seconds" "$job/lenient.exe" || timeouts=$((timeouts + 1))
    done <"$job/failures"
}
