# shellcheck shell=sh
# Part of check.sh: runs a command with a limit on its time and on its output.

most_bytes=$(sed -n 's/^ *MOST_OUTPUT = \([0-9]*\).*/\1/p' "$kit/tools/checker.h")
setsid=$(command -v setsid)
runs=0
timer='' current_run='' # while a command runs; a trap needs them to stop it
helpers=''              # the processes that build something in the background

# Where the system allows it, the command gets a process group of its own, so that all it starts can
# be stopped with it. A student's program may write 1 MB to a file, and use 1 GB of memory. A sanitizer
# cannot start with that limit, and has its own. So it is set only where PROGRAM.no-sanitizer exists.
# shellcheck disable=SC3045 # ulimit fails in Git Bash, and that does no harm
start_command() {
    {
        ulimit -t 60
        ulimit -f 200000
        [ "$1" = "$compiler" ] || ulimit -f 2000
        [ ! -f "$1.no-sanitizer" ] || ulimit -v 1000000
    } 2>/dev/null
    trap '' XFSZ # a file that is full must not look like a crash
    exec $setsid "$@"
}

# run_limited SECONDS INPUT NAME COMMAND...
# Leaves the start of the command's output in NAME.output, and its error messages in NAME.errors.
# Sets $status to its exit status, or to "timeout". It fails after a timeout.
# The time limit is a sleep, because ulimit fails in Git Bash and macOS has no timeout command.
run_limited() {
    local seconds="$1" input="$2" saved="$3"
    shift 3
    runs=$((runs + 1))
    sleep "$seconds" >/dev/null &
    timer=$! current_run=$saved.$runs
    local run="$current_run"
    {
        {
            start_command "$@" <"$input" 2>"$saved.errors" &
            echo $! >"$run.pid" || kill -s KILL $! # without this file, nothing could stop it
            wait $!
            echo $? >"$run.exit"
            kill -s KILL -- "-$!"
        } | head -c $((most_bytes + 1)) >"$saved.output"
        [ -f "$run.stopped" ] || kill -s KILL "$timer"
    } >/dev/null &
    if wait "$timer"; then
        stop_command "$run"
        status=timeout
    else
        read -r status <"$run.exit" || status=137
    fi
    timer=
    [ "$status" != timeout ]
} 2>/dev/null # this hides the shell's own messages, such as "Killed"

stop_command() {
    local run="$1" process=''
    [ -s "$run.pid" ] || sleep 1 # it is only just starting
    true >"$run.stopped" # with ":", a full disk would end the script here
    read -r process <"$run.pid" && kill -s KILL -- "$process" "-$process"
}

wait_for_helpers() {
    # shellcheck disable=SC2086 # it is a list of process numbers
    [ -z "$helpers" ] || wait $helpers
    helpers=
}

# For a trap: stops the command that is running now, if there is one.
stop_everything() {
    trap '' HUP INT TERM
    if [ -n "$timer" ]; then
        kill -s KILL "$timer"
        stop_command "$current_run"
    fi
    wait_for_helpers
} 2>/dev/null
