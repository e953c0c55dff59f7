/* Exercise 6, in check.c. Before the mines are laid, no flag is on one, so nothing wins. */
static int flagged_mines(const Board *board)
{
    int count = 0;
    for (int row = 1; row <= board->rows; row++)
        for (int col = 1; col <= board->cols; col++)
            if (board->show[row][col] == FLAG && board->mine[row][col] == MINE)
                count++;
    return count;
}

State board_state(const Board *board)
{
    if (board->hits > 0)
        return LOST;
    if (flagged_mines(board) == board->mines && board->flags == board->mines) /* new */
        return WON;
    return board->opened + board->mines == board->rows * board->cols ? WON : PLAYING;
}
