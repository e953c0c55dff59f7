# shellcheck shell=sh
# Part of mark.sh: the marks of one student.

# Prints the numbers of a row. Each is rounded down, so only a perfect score is 100.
# Fails if every public case passes, and most fresh ones do not.
print_marks() {
    SEED=$SEED awk '
        function percent(group) {
            return cases[group] ? int(100 * passed[group] / cases[group]) : 0
        }
        {
            stage = substr($0, 1, 1)
            kind = index($0, "-a-random-game." ENVIRON["SEED"] "-") ? "fresh" : "public"
            cases[stage]++
            cases[kind]++
        }
        FILENAME ~ /passed.txt$/ {
            passed[stage]++
            passed[kind]++
        }
        END {
            for (stage = 2; stage <= 7; stage++)
                sum += percent(stage)
            printf "%d", sum / 6
            for (stage = 1; stage <= 7; stage++)
                printf ",%d", percent(stage)
            printf ",%d", percent("fresh")
            exit (percent("public") == 100 && percent("fresh") < 50)
        }' "$desk/passed.txt" "$desk/failed.txt"
}

# Writes the row and the report of the submission $1. Each student has a folder of their own, $desk.
mark_student() {
    student=${1##*/}
    : >"$desk/passed.txt"
    : >"$desk/failed.txt"
    check_student "$1"
    if ! marks=$(print_marks); then
        first_failure=$note
        note=$(say "Every public case passes, but most fresh ones fail. Read this program.")
        add_note "$first_failure"
    fi
    cp "$desk/report.txt" "$work/reports/$student.txt" 2>/dev/null ||
        add_note "$(say "No report was saved. Give this submission a shorter name.")"
    printf '%s,%s,%s\n' "$(csv_field "$student")" "$marks" "$(csv_field "$note")" >"$desk/row"
    echo >>"$work/done"
    printf '[%d/%d] %s: %s\n' "$(wc -l <"$work/done")" "$class_size" "$student" "${marks%%,*}" |
        printable >&2
}
