# shellcheck shell=sh
# Part of check.sh: has checker.c compare the outputs in the folder JOB, and write the report.

# checker.c is needed only at the end, so it is built in the background.
start_building_checker() {
    build_tool checker &
    helpers="$helpers $!"
}

# run_checker JOB SOURCE_FOLDER leaves the report in JOB/report.txt. It has the status of checker.c.
run_checker() {
    local job="$1" source_folder="$2" file='' result=''
    wait_for_helpers
    need_tool checker
    for file in results.txt shown.txt note.txt; do
        : >"$job/$file"
    done
    "$work/checker.exe" --lang "$language" --report "$job/" "$source_folder" >"$job/report.txt"
    result=$?
    need_room
    return $result
}

# add_line_of_crash JOB runs the case that the report shows once more, if a sanitizer stopped it. A
# sanitizer takes long to find the line of a crash, so it does that only here. Fails if it adds nothing.
add_line_of_crash() {
    local job="$1" shown=''
    read -r shown <"$job/shown.txt" || return
    [ -f "$job/program.exe" ] || return
    grep -q -s 'ERROR: AddressSanitizer' "$job/$shown.errors" || return
    ASAN_OPTIONS=$sanitizer_options
    run_once "$job" "$shown" with-lines "$compile_seconds" "$job/program.exe"
    ASAN_OPTIONS=$sanitizer_options:symbolize=0
    grep -q 'ERROR: AddressSanitizer' "$job/with-lines.errors" || return
    mv "$job/with-lines.errors" "$job/$shown.errors"
}

# write_report JOB SOURCE_FOLDER has the status of checker.c.
write_report() {
    local job="$1" source_folder="$2" result=''
    run_checker "$job" "$source_folder"
    result=$?
    add_line_of_crash "$job" || return $result
    run_checker "$job" "$source_folder"
}
