# For mark.sh. Makes ten fresh cases for each stage but the first, in the folder "fresh":
#     SEED=N LAST_STAGE=N awk -f fresh.awk
# It plays random games with ./solution.exe, which decides every expected output.

# A number from 1 to limit. rand() differs from one awk to the next, so it is not used.
function random(limit) {
    state = state * 48271 % 2147483647
    return 1 + int(state / 100) % limit
}

# Gives the input to the solution. Sets its output, its last word, and what each cell shows.
function run_solution(    command, line, symbols, row, col) {
    printf "%s", input >"try.in"
    close("try.in")
    command = "./solution.exe <try.in"
    output = last_word = ""
    while ((command | getline line) > 0) {
        sub(/\r$/, "", line)
        output = output line "\n"
        last_word = line
        if (split(line, symbols, " ") == cols && ++row)
            for (col = 1; col <= cols; col++)
                shown[row " " col] = symbols[col]
    }
    close(command)
    if (last_word !~ /^(won|lost|playing)$/)
        exit 2
}

function touches_mine(row, col,    r, c) {
    for (r = row - 1; r <= row + 1; r++)
        for (c = col - 1; c <= col + 1; c++)
            if (hidden[r " " c] == "M")
                return 1
    return 0
}

# Without zeros, no move can spread. So each cell that would be one gets a mine.
function lay_mines(percent, has_zeros,    row, col) {
    split("", hidden)
    for (row = 1; row <= rows; row++)
        for (col = 1; col <= cols; col++)
            hidden[row " " col] = random(100) <= percent ? "M" : "."
    for (row = 1; row <= rows && !has_zeros; row++)
        for (col = 1; col <= cols; col++)
            if (!touches_mine(row, col))
                hidden[row " " col] = "M"
}

# A win with no spread takes a move for each cell, so such a board is small. But a board is at least
# 4 wide, so "Off the board" is never taken for a row.
function new_board(stage, has_spread,    is_small, row, col) {
    is_small = stage >= 5 && !has_spread
    rows = is_small ? 2 + random(3) : 4 + random(5)
    cols = is_small ? 3 + random(2) : 4 + random(5)
    lay_mines(stage == 2 ? 35 : 14, has_spread)
    input = rows " " cols "\n"
    for (row = 1; row <= rows; row++) {
        for (col = 1; col <= cols; col++)
            input = input hidden[row " " col]
        input = input "\n"
    }
    if (input !~ /M/ || input !~ /\./)
        new_board(stage, has_spread)
    run_solution()
}

# A random cell that hides one of the symbols in `hides`, and shows one of those in `shows`.
function pick(hides, shows,    row, col, count, cells) {
    for (row = 1; row <= rows; row++)
        for (col = 1; col <= cols; col++)
            if (index(hides, hidden[row " " col]) && index(shows, shown[row " " col]))
                cells[++count] = row " " col
    return count ? cells[random(count)] : ""
}

function off_the_board(    side) {
    side = random(4)
    if (side <= 2)
        return (side == 1 ? 1 - random(2) : rows + random(2)) " " random(cols)
    return random(rows) " " (side == 3 ? 1 - random(2) : cols + random(2))
}

function play(action, cell) {
    if (cell == "")
        return
    input = input action cell "\n"
    run_solution()
}

function open_safe_cells(count) {
    while (count-- > 0 && last_word == "playing")
        play("", pick(".", "*"))
}

# Plays one game, and tells whether it is a case for the stage. Before stage 6, a move is always
# on a closed cell.
function try_game(stage, number, has_spread,    i) {
    new_board(stage, has_spread)
    open_safe_cells(stage == 7 ? random(2) - 1 : random(3))
    if (stage == 2) {
        open_safe_cells(3)
        return last_word == "playing"
    }
    if (stage == 3)
        return last_word == "playing"
    if (stage == 4) {
        play("", pick("M", "*"))
        play("", pick(".M", "*M"))
        return last_word == "lost"
    }
    if (stage == 5) {
        open_safe_cells(rows * cols)
        if (number % 3 == 0)
            sub(/[^\n]*\n$/, "", input) # one move short of the win
        else if (number % 3 == 1)
            play("", pick("M", "M")) # one move too many
        run_solution()
        return output ~ /[1-8]/
    }
    for (i = 1; i <= 2; i++) {
        if (stage == 6) {
            play("", off_the_board())
            play("", pick(".", ".12345678"))
        } else {
            play("f ", pick(i == 1 ? "M" : ".", "*"))
            play("f ", pick(".M", "*.12345678"))
            play(random(2) == 1 ? "f " : "", pick(".M", "F"))
        }
        open_safe_cells(1)
    }
    if (number % 3 == 0)
        open_safe_cells(rows * cols)
    else if (number % 3 == 1)
        play("", pick("M", "*"))
    return output ~ (stage == 6 ? "Off" : "[F!]")
}

# Plays until a game fits. Only a spread opens a zero, which shows as a dot. A report can show 40 lines
# of a case's input.
function find_game(stage, number, has_spread,    tries, lines) {
    for (tries = 1; tries <= 1000; tries++) {
        if (!try_game(stage, number, has_spread) || (has_spread && output !~ /\./))
            continue
        if (split(input, lines, "\n") <= 40)
            return
    }
    exit 2
}

BEGIN {
    # How many cases of each stage have a spread. A wrong spread is charged in stage 3. The later
    # stages have about as few as their public cases do, so that it is not charged again in each.
    spreads[3] = 10
    spreads[5] = 4
    spreads[6] = 2
    spreads[7] = 3
    seed = ENVIRON["SEED"] ""
    state = seed % 2147483646 + 1
    for (stage = 2; stage <= ENVIRON["LAST_STAGE"] + 0; stage++) {
        for (number = 1; number <= 10; number++) {
            find_game(stage, number, number <= spreads[stage] + 0)
            name = "fresh/" stage "-a-random-game." seed "-" number
            printf "%s", input >(name ".in")
            printf "%s", output >(name ".out")
            close(name ".in")
            close(name ".out")
        }
    }
}
