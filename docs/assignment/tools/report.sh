# shellcheck shell=sh
# Part of check.sh: has checker.c compare the outputs in the folder JOB, and write the report.

# checker.c is needed only at the end, so it is built in the background.
start_building_checker() {
    build_tool checker &
    helpers="$helpers $!"
}

# run_checker JOB SOURCE_FOLDER leaves the report in JOB/report.txt.
run_checker() {
    wait_for_helpers
    need_tool checker
    for result_file in results.txt shown.txt note.txt; do
        : >"$1/$result_file"
    done
    "$work/checker.exe" --lang "$language" --report "$1/" "$2" >"$1/report.txt"
}

# write_report JOB SOURCE_FOLDER has the status of checker.c. A sanitizer takes long to find the line
# of a crash. So that is done afterwards, only for the case that is shown.
write_report() {
    run_checker "$1" "$2"
    checked=$?
    read -r shown <"$1/shown.txt" && [ -f "$1/program.exe" ] &&
        grep -q 'ERROR: AddressSanitizer' "$1/$shown.errors" || return $checked
    ASAN_OPTIONS=$sanitizer_options
    run_once "$1" "$shown" with-lines "$compile_seconds" "$1/program.exe"
    ASAN_OPTIONS=$sanitizer_options:symbolize=0
    grep -q 'ERROR: AddressSanitizer' "$1/with-lines.errors" || return $checked
    mv "$1/with-lines.errors" "$1/$shown.errors"
    run_checker "$1" "$2"
}
