# shellcheck shell=sh
# Part of mark.sh: marks one student, in the folder DESK of files.sh.

most_programs=5

# Reads results.txt, and prints the numbers of a row. Each is rounded down, so only a perfect score is
# 100. Fails if every public case passes, and most fresh ones do not.
print_marks() {
    awk '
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
            for (stage = 2; stage <= 7; stage++)
                sum += percent(stage)
            printf "%d", sum / 6
            for (stage = 1; stage <= 7; stage++)
                printf ",%d", percent(stage)
            printf ",%d", percent("fresh")
            exit (failed["public"] == 0 && 2 * failed["fresh"] > cases["fresh"])
        }'
}

# Tries the programs until one gets 100. Sets $best_job, $best_program, $best_mark and $tried_count.
find_best_program() {
    best_mark=-1 tried_count=0
    while [ $tried_count -lt $most_programs ] && [ "$best_mark" -lt 100 ] && IFS= read -r candidate; do
        tried_count=$((tried_count + 1))
        check_program "$1/job$tried_count" "$1" "$candidate" </dev/null
        mark=$(print_marks <"$1/job$tried_count/results.txt" | cut -d , -f 1)
        if [ "$mark" -gt "$best_mark" ]; then
            best_mark=$mark best_job=$1/job$tried_count best_program=$candidate
        fi
    done <"$1/programs"
}

# print_remarks DESK JOB PROGRAM TRIED says how the mark came about, for the note and the report.
print_remarks() {
    ! is_unchanged_starter "$3" || say "Only the unchanged starter.c was handed in."
    program_count=$(($(wc -l <"$1/programs")))
    [ $program_count = 1 ] || say "There are %d programs. This mark is for %s. Not tried: %d." \
        $program_count "${3#"$1/copy/"}" $((program_count - $4))
    [ ! -s "$2/stand-ins" ] ||
        say "Stand-ins were used for what only Windows has: %s." "$(join_lines ', ' <"$2/stand-ins")"
    [ ! -s "$1/renamed" ] || say "These files stood in for an #include with another name: %s." \
        "$(join_lines ', ' <"$1/renamed")"
}

# write_row DESK JOB writes DESK/row, and the report. DESK/remarks go into both. A student with no
# program has an empty JOB.
write_row() {
    IFS=/ read -r _ student _ <"$1/lines"
    marks=$(print_marks <"$2/results.txt") ||
        say "Every public case passes, but most fresh ones fail. Read this program." >"$1/warning"
    {
        say "Student: %s" "$student"
        say "Mark: %d of 100" "${marks%%,*}"
        cat "$1/remarks"
        [ ! -s "$2/report.txt" ] || { echo && cat "$2/report.txt"; }
    } >"$1/report.txt"
    cp "$1/report.txt" "$work/reports/$student.txt" ||
        say "No report was saved. Give this submission a shorter name." >>"$1/remarks"
    note=$(cat "$1/warning" "$2/note.txt" "$1/remarks" | join_lines ' | ')
    case $student in
    *[!0-9]*) field=$(csv_field "$student") ;;
    0?* | ????????????*) field="'$student" ;; # Excel would drop the 0, or show 2.026E+11
    *) field=$student ;;
    esac
    printf '%s\n' "${marks%%,*} $student" >"$1/mark"
    printf '%s,%s,%s\n' "$field" "$marks" "$(csv_field "$note")" >"$1/row"
}

mark_student() {
    take_files "$1"
    list_sources "$1"
    if [ ! -s "$1/sources" ]; then
        { cat "$1/problems" && describe_missing_source "$1"; } >"$1/remarks"
        write_row "$1" "$work/no-job"
        return
    fi
    mend_includes "$1"
    find_programs "$1"
    find_best_program "$1"
    print_remarks "$1" "$best_job" "$best_program" $tried_count >"$1/remarks"
    [ "$best_mark" = 100 ] || cat "$1/problems" >>"$1/remarks"
    write_row "$1" "$best_job"
}
