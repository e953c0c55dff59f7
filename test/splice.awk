# Puts a solution into its source: awk -f splice.awk SOLUTION SOURCE
# A definition in the solution replaces the one in the source that has the same first line. A new
# definition goes in just above the next one that replaces something.
NR == FNR {
    text[count + 1] = text[count + 1] $0 "\n"
    if (/^[A-Za-z]/) first_line[count + 1] = $0
    if (/^}/) count++
    next
}
{
    for (i = done + 1; i <= count; i++) {
        if ($0 != first_line[i]) continue
        while (done < i) printf "%s", text[++done]
        replacing = 1
    }
}
!replacing { print }
/^}/ { replacing = 0 }
END { exit (done < count) }
