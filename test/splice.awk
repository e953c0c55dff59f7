# Puts a solution into its source: awk -f splice.awk SOLUTION SOURCE
# The solution's last definition has the same first line as the one that it replaces.
NR == FNR {
    solution = solution $0 "\n"
    if (/^[A-Za-z]/) first_line = $0
    next
}
$0 == first_line { printf "%s", solution; replacing = found = 1 }
!replacing { print }
/^}/ { replacing = 0 }
END { exit !found }
