# shellcheck shell=sh disable=SC2034,SC2154
# Part of check.sh: runs a command within limits.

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
