/* Exercise 9, in check.c. Do not put this in check(): the spread calls that on open numbers too.
 * The classic game would have to call move_open() instead of check(), and also stop refusing a
 * cell that is open already. */
void move_open(Board *board, int row, int col)
{
    board->changed = 0;
    if (is_number(board->show[row][col])) /* new */
        move_chord(board, row, col);
    else
        check(board, row, col);
}
