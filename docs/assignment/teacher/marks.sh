# shellcheck shell=sh
# Part of mark.sh: marks one student, in the folder DESK.

most_programs=20 # besides mine.c

# Reads results.txt, and prints the numbers of a row. Each is rounded down, so only a perfect score is
# 100. Fails if every public case passes, and most fresh ones do not.
print_marks() {
    awk -v last="$LAST_STAGE" '
        function percent(group) {
            return cases[group] ? int(10 * tenths[group] / cases[group]) : 0
        }
        {
            stage = substr($2, 1, 1)
            kind = index($0, "-a-random-game." ENVIRON["SEED"] "-") ? "fresh" : "public"
            cases[stage]++
            cases[kind]++
            tenths[stage] += $1
            tenths[kind] += $1
            failed[kind] += ($1 == 0)
        }
        END {
            for (stage = 2; stage <= last; stage++)
                sum += percent(stage)
            printf "%d", sum / (last - 1)
            for (stage = 1; stage <= last; stage++)
                printf ",%d", percent(stage)
            printf ",%d", percent("fresh")
            exit (failed["public"] == 0 && 2 * failed["fresh"] > cases["fresh"])
        }'
}

# Tries the programs until one gets 100. The best job becomes DESK/best. Writes DESK/outcome.
find_best_program() {
    local desk="$1" tries_left="$most_programs" untried=''
    local candidate='' mark='' best_source='' best_mark=-1
    untried=$(wc -l <"$desk/candidates")
    if grep -q -i -E "$mine_pattern" "$desk/candidates"; then
        tries_left=$((tries_left + 1))
    fi
    while [ "$tries_left" -gt 0 ] && [ "$best_mark" -lt 100 ] && IFS= read -r candidate; do
        tries_left=$((tries_left - 1))
        untried=$((untried - 1))
        check_program "$desk/job" "$desk" "$candidate" </dev/null
        if [ -f "$desk/job/compiler-errors.txt" ]; then
            printf '%s\n' "$candidate" >>"$desk/broken"
        fi
        mark=$(print_marks <"$desk/job/results.txt" | cut -d , -f 1)
        if [ "$mark" -gt "$best_mark" ]; then
            best_mark=$mark
            best_source=$candidate
            rm -rf "$desk/best"
            mv "$desk/job" "$desk/best"
        fi
        rm -rf "$desk/job"
    done <"$desk/candidates"
    printf '%s/%s/%s\n' "$best_mark" "$untried" "$best_source" >"$desk/outcome"
}

# Prints the student's name as a field of marks.csv.
student_field() {
    local student="$1"
    case $student in
    *[!0-9]*) csv_field "$student" ;;
    0?* | ????????????*) echo "'$student" ;; # Excel would drop the 0, or show 2.026E+11
    *) echo "$student" ;;
    esac
}

# save_report DESK STUDENT MARK also keeps the sources.
save_report() {
    local desk="$1" student="$2" mark="$3"
    {
        say "Student: %s" "$student"
        say "Mark: %d of 100" "$mark"
        cat "$desk/remarks" "$desk/details"
    } >"$desk/report.txt"
    cp "$desk/report.txt" "$work/reports/$student.txt" || return
    cp -R "$desk/sources" "$work/sources/$student"
}

# write_row DESK JOB writes the row and the report. A student with no program has an empty JOB.
write_row() {
    local desk="$1" job="$2" student='' marks='' doubts='' note=''
    IFS=/ read -r _ student _ <"$desk/lines"
    marks=$(print_marks <"$job/results.txt")
    local mark="${marks%%,*}"
    if ! save_report "$desk" "$student" "$mark"; then
        say "The report was not saved. Give this submission a shorter name." >>"$desk/remarks"
    fi
    doubts=$({
        print_doubts_about_cases "$job"
        cat "$desk/doubts"
    } | join_lines '; ')
    [ -z "$doubts" ] || printf '    %s\n' "$student" >"$desk/to-check"
    note=$({
        [ -z "$doubts" ] || say "check: %s" "$doubts"
        cat "$job/note.txt" "$desk/remarks"
    } | join_lines ' | ')
    printf '%s\n' "$mark/$student" >"$desk/mark"
    printf '%s,%s,%s\n' "$(student_field "$student")" "$marks" "$(csv_field "$note")" >"$desk/row"
}

mark_student() {
    local desk="$1" mark='' untried='' source=''
    take_files "$desk"
    list_sources "$desk" >"$desk/source-list"
    if [ ! -s "$desk/source-list" ]; then
        need_room
        cat "$desk/problems" >"$desk/remarks"
        describe_missing_source "$desk" >>"$desk/remarks"
        print_programs_in_text "$desk" >"$desk/doubts"
        write_row "$desk" "$work/no-job"
        write_game_rows "$desk"
        return
    fi
    sort_sources "$desk"
    list_candidates "$desk" >"$desk/candidates"
    find_best_program "$desk"
    IFS=/ read -r mark untried source <"$desk/outcome"
    print_remarks "$desk" "$source" "$mark" >"$desk/remarks"
    print_details "$desk" "$source" "$mark" >"$desk/details"
    print_doubts_about_files "$desk" "$source" "$mark" "$untried" >"$desk/doubts"
    write_row "$desk" "$desk/best"
    build_games "$desk" "$source" "$mark"
    write_game_rows "$desk"
}
