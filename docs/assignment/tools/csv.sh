# shellcheck shell=sh disable=SC2034,SC2154
# Part of check.sh: prints the CSV.

# Prints how many stages pass before the first that fails, and how many cases pass.
count_passed() {
    awk '{ stage = substr($0, 1, 1) }
        FILENAME ~ /failed.txt$/ { failed[stage] = 1; next }
        { passed[stage] = 1; cases++ }
        END {
            for (stage = 1; stage <= 9 && !(stage in failed); stage++)
                stages += (stage in passed)
            print stages + 0 "," cases + 0
        }' "$job/passed.txt" "$job/failed.txt"
}

print_csv() {
    total=$(($(find "$work/cases" -name '*.in' | wc -l)))
    echo "file,stages,passed,cases,note"
    for given in "$@"; do
        counts=0,0
        if check_file "$given"; then
            counts=$(count_passed)
            note=$(cat "$job/note.txt") || note=$(say "the check could not be finished")
            rm -rf "$job"
        fi
        printf '%s,%s,%s,%s\n' "$(csv_field "$given")" "$counts" $total "$(csv_field "$note")" ||
            give_up "cannot write the CSV"
    done
    [ -z "$flags_found" ] || [ -n "$has_sanitizers" ] ||
        say "Not checked here: whether the program always stays inside its arrays." >&2
}
