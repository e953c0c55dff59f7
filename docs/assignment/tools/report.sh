# shellcheck shell=sh
# Part of check.sh: has checker.c compare the outputs in the folder JOB, and write the report.

# checker.c is needed only at the end, so it is built in the background.
start_building_checker() {
    build_tool checker &
    helpers="$helpers $!"
}

# run_checker JOB SOURCE_FOLDER leaves the report in JOB/report.txt. Its status is also in $checked.
run_checker() {
    job=$1 source_folder=$2
    wait_for_helpers
    need_tool checker
    for result_file in results.txt shown.txt note.txt; do
        : >"$job/$result_file"
    done
    "$work/checker.exe" --lang "$language" --report "$job/" "$source_folder" >"$job/report.txt"
    checked=$?
    need_room
    return $checked
}

# write_report JOB SOURCE_FOLDER has the status of checker.c. A sanitizer takes long to find the line
# of a crash. So that is done afterwards, only for the case that is shown.
write_report() {
    job=$1 source_folder=$2
    run_checker "$job" "$source_folder"
    read -r shown <"$job/shown.txt" && [ -f "$job/program.exe" ] &&
        grep -q -s 'ERROR: AddressSanitizer' "$job/$shown.errors" || return $checked
    ASAN_OPTIONS=$sanitizer_options
    run_once "$job" "$shown" with-lines "$compile_seconds" "$job/program.exe"
    ASAN_OPTIONS=$sanitizer_options:symbolize=0
    grep -q 'ERROR: AddressSanitizer' "$job/with-lines.errors" || return $checked
    mv "$job/with-lines.errors" "$job/$shown.errors"
    run_checker "$job" "$source_folder"
}
