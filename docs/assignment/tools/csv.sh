# shellcheck shell=sh
# Part of check.sh: the CSV.

# A spreadsheet would run a field that begins like a formula, so such a field gets a ' before it.
# Many spreadsheets also start a new field after a semicolon.
csv_field() {
    printf '%s\n' "$1" | printable |
        sed -e "s/^[=+@-]/'&/" -e "s/;\([=+@-]\)/;'\1/g" -e '/[",;]/ { s/"/""/g; s/.*/"&"/; }'
}

# Reads results.txt. Prints how many stages pass before the first that fails, and how many cases pass.
count_passed() {
    awk '{ stage = substr($2, 1, 1) }
        $1 < 10 { failed[stage] = 1 }
        $1 == 10 { passed[stage] = 1; cases++ }
        END {
            for (stage = 1; stage <= 9 && !(stage in failed); stage++)
                stages += (stage in passed)
            print stages + 0 "," cases + 0
        }'
}
