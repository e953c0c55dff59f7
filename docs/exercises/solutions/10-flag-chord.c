/* Exercise 10, in check.c. move_mark() is wrong here. It would remove a flag that is already set,
 * and it would empty the list of changes that undo needs. */
static int closed_around(const Board *board, int row, int col)
{
    int closed = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (is_closed(board->show[r][c]))
                closed++;
    return closed;
}

void move_chord(Board *board, int row, int col)
{
    const char number = board->show[row][col];
    board->changed = 0;
    if (is_number(number) && number - ZERO == flags_around(board, row, col))
        for (int r = row - 1; r <= row + 1; r++)
            for (int c = col - 1; c <= col + 1; c++)
                check(board, r, c);
    if (is_number(number) && number - ZERO == closed_around(board, row, col)) /* new */
        for (int r = row - 1; r <= row + 1; r++)
            for (int c = col - 1; c <= col + 1; c++)
                if (board->show[r][c] == CLOSED || board->show[r][c] == QUESTION)
                    board_show(board, r, c, FLAG);
}
