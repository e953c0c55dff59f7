# Shows the output of --instant as a terminal would, without colours. It prints each window that is
# drawn, and a line "~" after it. A drawing begins by going to a line, and the game always writes
# whole lines, which keeps this simple.
function write(text,    erases_rest) {
    erases_rest = text ~ /\033\[J/
    gsub(/\033\[[0-9;]*[KJm]/, "", text)
    sub(/ +$/, "", text)
    if (y == 0 || is_finished) return
    line[y] = text
    if (erases_rest || y > height) height = y
    is_finished = erases_rest
}

function print_window(    i) {
    if (y == 0) return
    while (height > 0 && line[height] == "") height--
    for (i = 1; i <= height; i++) print line[i]
    print "~"
}

{
    rest = $0
    while (match(rest, /\033\[[0-9]+H/)) {
        if (RSTART > 1) write(substr(rest, 1, RSTART - 1))
        print_window()
        y = substr(rest, RSTART + 2, RLENGTH - 3) + 0
        is_finished = 0
        rest = substr(rest, RSTART + RLENGTH)
    }
    write(rest)
    if (y > 0) y++
}

END { print_window() }
