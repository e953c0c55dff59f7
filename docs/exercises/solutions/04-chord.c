/* Exercise 4, in main.c. It needs a new action, a branch in game() and a letter to type. */
typedef enum {
    OPEN_CELL, /* 3 4 */
    FLAG_CELL, /* f 3 4 */
    CHORD,     /* new: c 3 4 */
    QUIT,      /* q, or the end of input */
    BAD_INPUT  /* anything else */
} Action;

static bool game(Board *board, uint32_t seed)
{
    Random random = {seed};
    print_board(board);
    printf("3 4 opens row 3, column 4. f 3 4 flags it. q leaves the game.\n");
    while (board_state(board) == PLAYING) {
        const Move move = read_move(board);
        const Cell cell = move.cell;
        if (move.action == QUIT)
            return false;
        if (move.action == BAD_INPUT)
            continue;

        if (move.action == FLAG_CELL) {
            move_mark(board, cell.row, cell.col, FLAG);
            print_board(board);
        } else if (move.action == CHORD) { /* new */
            move_chord(board, cell.row, cell.col);
            print_board(board);
        } else if (board_can_open(board, cell.row, cell.col)) {
            if (!board->laid) /* the mines are laid at the first move, so that it is safe */
                board_lay(board, &random, FIRST_OPEN, cell);
            check(board, cell.row, cell.col);
            print_board(board);
        } else {
            printf("That cell is open already, or has a flag.\n");
        }
    }
    return true;
}

static Action read_action(void)
{
    while (isspace(next_char()))
        getchar();
    if (next_char() == EOF)
        return QUIT;
    if (!isalpha(next_char()))
        return OPEN_CELL;

    const int letter = tolower(getchar());
    if (isalpha(next_char()))
        return BAD_INPUT; /* a whole word, such as "four" */
    if (letter == 'f')
        return FLAG_CELL;
    if (letter == 'c') /* new */
        return CHORD;
    if (letter == 'q')
        return QUIT;
    return BAD_INPUT;
}
