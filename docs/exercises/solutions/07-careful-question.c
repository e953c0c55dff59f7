/* Exercise 7, in check.c. Every way to open a cell asks here: a move, the spread and a chord. */
bool board_can_open(const Board *board, int row, int col)
{
    return board->show[row][col] == CLOSED; /* changed */
}
