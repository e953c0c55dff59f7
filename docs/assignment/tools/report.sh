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
    for file in results.txt shown.txt note.txt doubts.txt; do
        : >"$job/$file"
    done
    "$work/checker.exe" --lang "$language" --report "$job/" "$source_folder" >"$job/report.txt"
    result=$?
    need_room
    return $result
}

# look_up_lines JOB CASE prints the place in the source of each call in a sanitizer's report.
look_up_lines() {
    local job="$1" name="$2"
    sed -n 's/^ *#[0-9].*program[.]exe+\(0x[0-9a-f]*\)).*/\1/p' "$job/$name.errors" | head -n 20 |
        addr2line -e "$job/program.exe" 2>/dev/null
}

# ask_sanitizer_for_lines JOB CASE runs the case again, and prints the new report. The sanitizer of gcc
# calls open() for this. If a student's function has that name, the report is cut short, and this fails.
ask_sanitizer_for_lines() {
    local job="$1" name="$2"
    ASAN_OPTIONS=$sanitizer_options
    run_once "$job" "$name" with-lines "$compile_seconds" "$job/program.exe"
    ASAN_OPTIONS=$sanitizer_options:symbolize=0
    grep -q 'SUMMARY: AddressSanitizer' "$job/with-lines.errors" && cat "$job/with-lines.errors"
}

# add_line_of_crash JOB SOURCE_FOLDER is for the case that the report shows, if a sanitizer stopped it.
# Finding the line takes long, so it is done only here. macOS has no addr2line. Fails if it adds nothing.
add_line_of_crash() {
    local job="$1" source_folder="$2" shown=''
    read -r shown <"$job/shown.txt" || return
    [ -f "$job/program.exe" ] || return
    grep -q -s 'ERROR: AddressSanitizer' "$job/$shown.errors" || return
    if look_up_lines "$job" "$shown" | grep -F -e "$source_folder" | grep ':[1-9]' >"$job/lines"; then
        cat "$job/$shown.errors" >>"$job/lines"
    else
        ask_sanitizer_for_lines "$job" "$shown" >"$job/lines" || return
    fi
    mv "$job/lines" "$job/$shown.errors"
}

# write_report JOB SOURCE_FOLDER has the status of checker.c.
write_report() {
    local job="$1" source_folder="$2" result=''
    run_checker "$job" "$source_folder"
    result=$?
    add_line_of_crash "$job" "$source_folder" || return $result
    run_checker "$job" "$source_folder"
}
