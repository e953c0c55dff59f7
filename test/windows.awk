# Shows the output of --instant as a terminal would, without colours. It prints each window that is
# drawn, and a line "~" after it. The game always writes whole lines, which keeps this simple.
function write(text) {
    ends_window = text ~ /\033\[J/
    gsub(/\033\[[0-9;]*[KJm]/, "", text)
    sub(/ +$/, "", text)
    if (y > 0) line[y] = text
    if (!ends_window) return
    for (i = 1; i <= y; i++) print line[i]
    print "~"
}

{
    rest = $0
    while (match(rest, /\033\[[0-9]+H/)) {
        if (RSTART > 1) write(substr(rest, 1, RSTART - 1))
        y = substr(rest, RSTART + 2, RLENGTH - 3) + 0
        rest = substr(rest, RSTART + RLENGTH)
    }
    write(rest)
    y++
}
