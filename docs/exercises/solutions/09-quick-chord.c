/* Exercise 9, in check.c. In check() it would be wrong: the spread calls that on open numbers.
 * The classic game would have to call move_open() in place of check(), and also stop refusing a
 * cell that is open already. */
void move_open(Board *board, int row, int col)
{
    board->changed = 0;
    if (is_number(board->show[row][col])) /* new */
        move_chord(board, row, col);
    else
        check(board, row, col);
}
