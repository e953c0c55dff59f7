/* Exercise 5, in main.c. time() gives the real time on every system. clock() does so only on
 * Windows. On Linux and macOS it counts the time that the program spends working, and the program
 * does no work while the player thinks. */
static bool game(Board *board, uint32_t seed)
{
    Random random = {seed};
    time_t started = 0; /* new */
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
        } else if (board_can_open(board, cell.row, cell.col)) {
            if (!board->laid) {
                board_lay(board, &random, FIRST_OPEN, cell);
                started = time(NULL); /* new */
            }
            check(board, cell.row, cell.col);
            print_board(board);
        } else {
            printf("That cell is open already, or has a flag.\n");
        }
    }
    printf("Time: %.0f s\n", difftime(time(NULL), started)); /* new */
    return true;
}
