/* Exercise 3, in main.c. The counter is local, so each game has its own. */
static bool game(Board *board, uint32_t seed)
{
    Random random = {seed};
    int moves = 0; /* new */
    print_board(board);
    printf("3 4 opens row 3, column 4. f 3 4 flags it. q leaves the game.\n");
    while (board_state(board) == PLAYING) {
        const bool new_line = look_ahead(' ') == LINE_END;
        char word[3] = ""; /* the letters before the numbers, if there are any */
        printf("Row and column> ");
        fflush(stdout);
        if (scanf(" %2[A-Za-z]", word) == EOF || strcmp(word, "q") == 0 || strcmp(word, "Q") == 0)
            return false;
        const bool flag = strcmp(word, "f") == 0 || strcmp(word, "F") == 0;

        Cell cell = {0, 0};
        Next next = OTHER_TEXT;
        if ((flag || strlen(word) == 0) && scanf("%9d", &cell.row) == 1) /* 9 digits fit an int */
            next = look_ahead(',');
        if (next == LINE_END && !new_line) { /* only a row alone on its line waits for a column */
            refuse("One number is left over: a move needs a row and a column.");
        } else if (next == OTHER_TEXT || scanf("%9d", &cell.col) != 1 ||
                   look_ahead(' ') == OTHER_TEXT) {
            refuse("Type a row and a column, such as 3 4 or f 3 4.");
        } else if (!board_has(board, cell)) {
            refuse("That cell is off the board.");
        } else if (flag) {
            move_mark(board, cell.row, cell.col, FLAG);
            print_board(board);
            if (is_closed(board->show[cell.row][cell.col])) /* new: an open cell takes no flag */
                printf("Moves: %d\n", ++moves);
        } else if (!board_can_open(board, cell.row, cell.col)) {
            printf("That cell is open already, or has a flag.\n");
        } else {
            if (!board->laid) /* the mines wait for the first move, so that it is safe */
                board_lay(board, &random, FIRST_OPEN, cell);
            check(board, cell.row, cell.col);
            print_board(board);
            printf("Moves: %d\n", ++moves); /* new */
        }
    }
    return true;
}
