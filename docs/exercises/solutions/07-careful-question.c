/* Exercise 7, in check.c. A move, the spread and a chord all call this to open a cell. */
bool board_can_open(const Board *board, int row, int col)
{
    return board->show[row][col] == CLOSED; /* changed */
}
