# For check.sh: compares a file of cases with what the program printed. The output of case number N
# is in $WORK/N.out. If any case fails, this shows the shortest one that fails, with status 1.

# Removes what does not matter, and puts spaces around numbers so that 3 is not found in 30.
function plain(text) {
    text = tolower(text) " "
    gsub(/\.0+/, "", text)
    gsub(/[0-9]+|[|!]/, " & ", text)
    gsub(/[a-z]+/, " & ", text)
    gsub(/[ \t\r,:]+/, " ", text)
    return " " text
}

# Does a line of the answer contain `wanted`? That may give choices, with " or " between them.
function has(answer, wanted,    choices, lines, c, l) {
    split(wanted, choices, " or ")
    split(answer, lines, "\n")
    for (c in choices) {
        wanted = plain(choices[c])
        sub(/^ +/, " ", wanted)
        for (l in lines)
            if (index(plain(lines[l]), wanted))
                return 1
    }
    return 0
}

# Keeps the report on the current case, if that is the shortest case to fail so far.
function fail(details) {
    if (report != "" && steps >= report_steps)
        return
    report_steps = steps
    report = "This case of " FILENAME " fails:\n" heading "\n\n"
    if (command != "")
        report = report "Command: " command "\n"
    report = report "Typed: " typed "\n\n" details
}

# Draws a board as the game does, into lines[]. `rows` has one word for each row, such as "01*".
function draw(title, rows, lines,    row, count, r, c, cell) {
    count = split(rows, row, " ")
    lines[1] = title
    lines[2] = "   "
    lines[3] = "   +"
    for (c = 1; c <= length(row[1]); c++) {
        lines[2] = lines[2] sprintf("%3d", c)
        lines[3] = lines[3] "---"
    }
    for (r = 1; r <= count; r++) {
        lines[r + 3] = sprintf("%2d |", r)
        for (c = 1; c <= length(row[r]); c++) {
            cell = substr(row[r], c, 1)
            lines[r + 3] = lines[r + 3] (c == 1 ? " " : "  ") (cell == "0" ? "." : cell)
        }
    }
    return count + 3
}

function side_by_side(left_title, left_rows, right_title, right_rows,    left, right, count, i, text) {
    count = draw(left_title, left_rows, left)
    if (right_rows != "")
        draw(right_title, right_rows, right)
    for (i = 1; i <= count; i++)
        text = text sprintf("%-36s%s", left[i], right[i]) "\n"
    return text "\n"
}

# The bot's last four lines are: the board, the reply to the last move, the board, and the stats.
function check_board(state,    lines, count, stats, before, actual) {
    count = split(output, lines, "\n") - 1
    split(lines[count], stats, " ")
    if (stats[1] != "stats") {
        fail(no_answer)
        return
    }
    before = substr(lines[count - 3], length("board") + 1)
    actual = substr(lines[count - 1], length("board") + 1)
    gsub(/0/, ".", actual)
    gsub(/\*/, "M", mines)
    if (actual != expected || stats[2] != state)
        fail(side_by_side("Before the last move, " last_move ":", before, "M is a mine:", mines) \
             side_by_side("Expected (" state "):", expected, "Actual (" stats[2] "):", actual))
}

# The classic game's answer to a line is all that it prints up to the next prompt.
function check_answer(verb, text,    answers, answer, words, good, wanted) {
    split(output, answers, "> ")
    answer = answers[lines_typed + 1]
    split(text, words, " ")
    if (verb == "see") {
        good = has(answer, text)
        wanted = "Expected in the output: " text
    } else if (verb == "not") {
        good = !has(answer, text)
        wanted = "Not expected in the output: " text
    } else {
        good = has(answer, text) || !has(answer, words[1])
        wanted = "Expected in the output: " text ", or no such line"
    }
    if (answer == "")
        fail(no_answer)
    else if (!good)
        fail(wanted "\nActual output after " last_move ":\n" answer ">\n\n")
}

BEGIN { no_answer = "The program did not answer. It crashed, or it was in an endless loop.\n\n" }

{
    sub(/\r$/, "")
    rest = substr($0, length($1) + 2)
    row = rest
    gsub(/ /, "", row)
}

$1 == "#" {
    heading = rest
    command = typed = mines = expected = output = ""
    steps = lines_typed = 0
    name = ENVIRON["WORK"] "/" ++cases ".out"
    while ((getline line <name) > 0) {
        sub(/\r$/, "", line)
        output = output line "\n"
    }
    close(name)
}

$1 == "run" { command = rest }
$1 == "mines" { mines = mines " " row }
$1 == "board" { expected = expected " " row }
$1 == "state" { check_board(rest) }
$1 == "see" || $1 == "not" || $1 == "allow" { check_answer($1, rest) }

$1 == "type" {
    count = split(rest, moves, " / ")
    last_move = moves[count]
    lines_typed += count
    steps += count
    typed = typed (typed == "" ? "" : " / ") rest
}

$1 == "wait" {
    steps += rest
    typed = typed " (wait " rest " s)"
}

END {
    printf "%s", report
    exit (report != "")
}
