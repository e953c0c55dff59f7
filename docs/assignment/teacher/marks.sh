# shellcheck shell=sh
# Part of mark.sh: marks one student, in the folder DESK of files.sh.

most_programs=5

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

# Tries the programs until one gets 100. Sets $best_job, $best_program, $best_mark and $tried_count.
find_best_program() {
    desk=$1
    best_mark=-1 tried_count=0
    while [ $tried_count -lt $most_programs ] && [ "$best_mark" -lt 100 ] && IFS= read -r candidate; do
        tried_count=$((tried_count + 1))
        check_program "$desk/job$tried_count" "$desk" "$candidate" </dev/null
        mark=$(print_marks <"$desk/job$tried_count/results.txt" | cut -d , -f 1)
        if [ "$mark" -gt "$best_mark" ]; then
            best_mark=$mark best_job=$desk/job$tried_count best_program=$candidate
        fi
    done <"$desk/programs"
}

# print_remarks DESK JOB PROGRAM TRIED says how the mark came about, for the note and the report.
print_remarks() {
    desk=$1 job=$2 program=$3 tried=$4
    ! is_unchanged_starter "$program" || say "Only the unchanged starter.c was handed in."
    program_count=$(($(wc -l <"$desk/programs")))
    [ $program_count = 1 ] || say "There are %d programs. This mark is for %s. Not tried: %d." \
        $program_count "${program#"$desk/copy/"}" $((program_count - tried))
    [ ! -s "$job/stand-ins" ] ||
        say "Stand-ins were used for what only Windows has: %s." "$(join_lines ', ' <"$job/stand-ins")"
    [ ! -s "$desk/renamed" ] || say "These files stood in for an #include with another name: %s." \
        "$(join_lines ', ' <"$desk/renamed")"
}

# write_row DESK JOB writes DESK/row, and the report. DESK/remarks go into both. A student with no
# program has an empty JOB.
write_row() {
    desk=$1 job=$2
    IFS=/ read -r _ student _ <"$desk/lines"
    : >"$desk/warning"
    marks=$(print_marks <"$job/results.txt") ||
        say "Every public case passes, but most fresh ones fail. Read this program." >"$desk/warning"
    {
        say "Student: %s" "$student"
        say "Mark: %d of 100" "${marks%%,*}"
        cat "$desk/remarks"
        [ ! -s "$job/report.txt" ] || { echo && cat "$job/report.txt"; }
    } >"$desk/report.txt"
    cp "$desk/report.txt" "$work/reports/$student.txt" ||
        say "No report was saved. Give this submission a shorter name." >>"$desk/remarks"
    note=$(cat "$desk/warning" "$job/note.txt" "$desk/remarks" | join_lines ' | ')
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
    list_sources "$desk"
    if [ ! -s "$desk/sources" ]; then
        { cat "$desk/problems" && describe_missing_source "$desk"; } >"$desk/remarks"
        write_row "$desk" "$work/no-job"
        return
    fi
    mend_includes "$desk"
    find_programs "$desk"
    find_best_program "$desk"
    print_remarks "$desk" "$best_job" "$best_program" $tried_count >"$desk/remarks"
    [ "$best_mark" = 100 ] || cat "$desk/problems" >>"$desk/remarks"
    write_row "$desk" "$best_job"
}
