# For check.sh: reads a file of cases. For case number N it writes three files in the folder $WORK:
# N.run has the command to run, N.in the lines to type, and N.mines the layout, if there is one.
# If the case has a pause, there is also an empty file N.timed.
#
# A case with an expected board is played with --bot. Its input asks for the board before and after
# the last move, and for the state of the game.

function finish_case(    i, name) {
    if (count == 0)
        return
    name = ENVIRON["WORK"] "/" ++cases
    printf "%s", mines >(name ".mines")
    print command (has_board ? " --bot" : "") >(name ".run")
    for (i = 1; i <= count; i++) {
        if (has_board && i == count)
            print "board" >(name ".in")
        print typed[i] >(name ".in")
    }
    if (has_board)
        print "board\nstats" >(name ".in")
    if (has_pause)
        printf "" >(name ".timed")
    close(name ".timed")
    close(name ".mines")
    close(name ".run")
    close(name ".in")
    count = has_board = has_pause = 0
    mines = ""
}

{ rest = substr($0, length($1) + 2) }

$1 == "#" { finish_case() }
$1 == "run" { command = rest }
$1 == "mines" { mines = mines rest "\n"; command = "./minesweeper" }
$1 == "board" { has_board = 1 }
$1 == "wait" { typed[++count] = $0; has_pause = 1 }

$1 == "type" {
    moves = split(rest, move, " / ")
    for (i = 1; i <= moves; i++)
        typed[++count] = move[i]
}

END { finish_case() }
