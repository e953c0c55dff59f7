/* Exercise 3, in main.c. The counter is a local variable, so each game has its own. */
static bool game(Board *board, uint32_t seed)
{
    Random random = {seed};
    int moves = 0; /* new */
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
            if (is_closed(board->show[cell.row][cell.col])) /* new: an open cell gets no flag */
                printf("Moves: %d\n", ++moves);
        } else if (board_can_open(board, cell.row, cell.col)) {
            if (!board->laid) /* the mines are laid at the first move, so that it is safe */
                board_lay(board, &random, FIRST_OPEN, cell);
            check(board, cell.row, cell.col);
            print_board(board);
            printf("Moves: %d\n", ++moves); /* new */
        } else {
            printf("That cell is open already, or has a flag.\n");
        }
    }
    return true;
}
