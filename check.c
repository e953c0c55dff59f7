/* The rules: opening a cell, marking one, and when the game is over. Then chords and undo. */
#include "board.h"

/* False for the border, for a flag, and for a cell that is open already. */
bool board_can_open(const Board *board, int row, int col)
{
    return board->show[row][col] == CLOSED || board->show[row][col] == QUESTION;
}

/* Opens a cell. A zero touches no mine, so its neighbours are opened too, in the same way.
 *
 * The first test is what ends the recursion. On the largest board the calls go nearly 10,000 deep,
 * so keep the local variables few: an array here would overflow the stack. */
void check(Board *board, int row, int col)
{
    if (!board_can_open(board, row, col))
        return;
    if (board->mine[row][col] == MINE) {
        board_show(board, row, col, HIT);
        return;
    }
    board_show(board, row, col, board->mine[row][col]);
    if (board->mine[row][col] == ZERO)
        for (int r = row - 1; r <= row + 1; r++)
            for (int c = col - 1; c <= col + 1; c++)
                check(board, r, c);
}

/* Puts a FLAG or a QUESTION on a closed cell, or takes it off if it is there already. */
void move_mark(Board *board, int row, int col, char mark)
{
    board->changed = 0;
    if (board->show[row][col] == mark)
        board_show(board, row, col, CLOSED);
    else if (is_closed(board->show[row][col]))
        board_show(board, row, col, mark);
}

/* Flags play no part: the game is won when every safe cell is open. */
State board_state(const Board *board)
{
    if (board->hits > 0)
        return LOST;
    return board->opened + board->mines == board->rows * board->cols ? WON : PLAYING;
}

/* ---- Only the full game uses what follows. ---- */

void move_open(Board *board, int row, int col)
{
    board->changed = 0;
    check(board, row, col);
}

int flags_around(const Board *board, int row, int col)
{
    int flags = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (board->show[r][c] == FLAG)
                flags++;
    return flags;
}

/* On an open number with exactly that many flags around it, opens all the other neighbours.
 * It trusts the flags, so a wrong flag loses the game. */
void move_chord(Board *board, int row, int col)
{
    const char number = board->show[row][col];
    board->changed = 0;
    if (is_number(number) && number - ZERO == flags_around(board, row, col))
        for (int r = row - 1; r <= row + 1; r++)
            for (int c = col - 1; c <= col + 1; c++)
                check(board, r, c);
}

/* Takes back the latest move, given a copy of the changes that it made. */
void move_undo(Board *board, const Change *changes, int count)
{
    board->changed = 0;
    for (int i = 0; i < count; i++)
        board_show(board, changes[i].row, changes[i].col, changes[i].before);
}

/* The 3BV is the fewest opening moves that clear the board. To count them, play a closed copy
 * perfectly: first the zeros, which open whole regions, then each safe cell that is left. */
int board_3bv(const Board *board)
{
    if (!board->laid)
        return 0;
    Board copy = *board;
    for (int row = 1; row <= copy.rows; row++)
        for (int col = 1; col <= copy.cols; col++)
            copy.show[row][col] = CLOSED;
    copy.opened = copy.flags = copy.hits = 0;

    int regions = 0;
    for (int row = 1; row <= copy.rows; row++) {
        for (int col = 1; col <= copy.cols; col++) {
            if (copy.mine[row][col] == ZERO && copy.show[row][col] == CLOSED) {
                move_open(&copy, row, col);
                regions++;
            }
        }
    }
    const int left = copy.rows * copy.cols - copy.mines - copy.opened;
    return regions + left;
}
