/* Exercise 2, in main.c. The new test comes after the two that show the mines. */
static int symbol(const Board *board, int row, int col)
{
    const char shown = board->show[row][col];
    const bool mine = board->mine[row][col] == MINE;
    const bool over = board_state(board) != PLAYING;
    if (over && shown == CLOSED && mine)
        return MINE;
    if (over && shown == FLAG && !mine)
        return '!';
    if (shown == CLOSED) /* new */
        return '#';
    return shown == ZERO ? '_' : shown; /* changed */
}
