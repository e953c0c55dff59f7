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

# Tries the programs until one gets 100. The best job becomes DESK/best. Sets $best_source and
# $best_mark, and $untried to the number of programs that are left.
find_best_program() {
    desk=$1
    best_mark=-1 tries_left=$most_programs untried=$(wc -l <"$desk/candidates")
    ! grep -q -i -E "$mine_pattern" "$desk/candidates" || tries_left=$((tries_left + 1))
    while [ $tries_left -gt 0 ] && [ "$best_mark" -lt 100 ] && IFS= read -r candidate; do
        tries_left=$((tries_left - 1)) untried=$((untried - 1))
        check_program "$desk/job" "$desk" "$candidate" </dev/null
        [ ! -f "$desk/job/compiler-errors.txt" ] || printf '%s\n' "$candidate" >>"$desk/broken"
        mark=$(print_marks <"$desk/job/results.txt" | cut -d , -f 1)
        if [ "$mark" -gt "$best_mark" ]; then
            best_mark=$mark best_source=$candidate
            rm -rf "$desk/best" && mv "$desk/job" "$desk/best"
        fi
        rm -rf "$desk/job"
    done <"$desk/candidates"
}

# write_row DESK JOB writes the row and the report, and keeps the sources. A student with no program
# has an empty JOB.
write_row() {
    desk=$1 job=$2
    IFS=/ read -r _ student _ <"$desk/lines"
    marks=$(print_marks <"$job/results.txt")
    {
        say "Student: %s" "$student"
        say "Mark: %d of 100" "${marks%%,*}"
        cat "$desk/remarks" "$desk/details"
    } >"$desk/report.txt"
    { cp "$desk/report.txt" "$work/reports/$student.txt" && mv "$desk/sources" "$work/sources/$student"; } ||
        say "The report was not saved. Give this submission a shorter name." >>"$desk/remarks"
    doubts=$({ print_doubts_about_cases "$job" && cat "$desk/doubts"; } | join_lines '; ')
    [ -z "$doubts" ] || printf '    %s\n' "$student" >"$desk/to-check"
    note=$({
        [ -z "$doubts" ] || say "check: %s" "$doubts"
        cat "$job/note.txt" "$desk/remarks"
    } | join_lines ' | ')
    case $student in
    *[!0-9]*) field=$(csv_field "$student") ;;
    0?* | ????????????*) field="'$student" ;; # Excel would drop the 0, or show 2.026E+11
    *) field=$student ;;
    esac
    printf '%s\n' "${marks%%,*} $student" >"$desk/mark"
    printf '%s,%s,%s\n' "$field" "$marks" "$(csv_field "$note")" >"$desk/row"
}

mark_student() {
    desk=$1
    take_files "$desk"
    list_sources "$desk" >"$desk/source-list"
    if [ ! -s "$desk/source-list" ]; then
        need_room
        { cat "$desk/problems" && describe_missing_source "$desk"; } >"$desk/remarks"
        write_row "$desk" "$work/no-job"
        return
    fi
    sort_sources "$desk"
    list_candidates "$desk" >"$desk/candidates"
    find_best_program "$desk"
    print_remarks "$desk" "$best_source" "$best_mark" >"$desk/remarks"
    print_details "$desk" "$best_source" "$best_mark" >"$desk/details"
    print_doubts_about_files "$desk" "$best_source" "$best_mark" "$untried" >"$desk/doubts"
    write_row "$desk" "$desk/best"
}
