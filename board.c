/* Making a board: the two padded arrays, the random generator and the laying of mines.
 * The rules for playing on it are in check.c. */
#include "board.h"

#include <string.h>

/* A number from 0 to limit - 1. rand() differs from one C library to the next, so a seed would not
 * give the same board everywhere. This generator, SplitMix64, counts in big steps and scrambles
 * the count; unsigned arithmetic overflows in the same way on every machine. */
int random_below(Random *random, int limit)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    mixed = mixed ^ (mixed >> 31);
    return (int)(mixed % (uint64_t)limit);
}

/* Makes a closed board with no mine on it yet. Everything is reset, so that nothing is left over
 * from the last game. */
void board_init(Board *board, int rows, int cols, int mines)
{
    board->rows = rows;
    board->cols = cols;
    board->mines = mines;
    board->laid = false;
    board->opened = board->flags = board->hits = board->changed = 0;
    memset(board->mine, BORDER, sizeof board->mine);
    memset(board->show, BORDER, sizeof board->show);
    for (int row = 1; row <= rows; row++) {
        memset(&board->mine[row][1], ZERO, (size_t)cols);
        memset(&board->show[row][1], CLOSED, (size_t)cols);
    }
}

bool board_has(const Board *board, Cell cell)
{
    return cell.row >= 1 && cell.row <= board->rows && cell.col >= 1 && cell.col <= board->cols;
}

/* Puts a mine on a safe cell. Each number around it goes up by one. */
void board_add_mine(Board *board, int row, int col)
{
    board->mine[row][col] = MINE;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (is_number(board->mine[r][c]))
                board->mine[r][c]++;
}

static bool may_hold_mine(FirstRule rule, Cell first, int row, int col)
{
    const Cell cell = {row, col};
    if (rule == FIRST_OPEN)
        return !touches(cell, first);
    if (rule == FIRST_SAFE)
        return row != first.row || col != first.col;
    return true;
}

static int count_allowed_cells(const Board *board, FirstRule rule, Cell first)
{
    int allowed = 0;
    for (int row = 1; row <= board->rows; row++)
        for (int col = 1; col <= board->cols; col++)
            if (may_hold_mine(rule, first, row, col))
                allowed++;
    return allowed;
}

/* Lays the mines, given the first cell to be opened. It walks over the allowed cells once, and
 * each gets a mine with the chance (mines still to lay) / (cells still to visit). That makes every
 * layout equally likely and, unlike picking random cells until enough are free, it always ends. */
void board_lay(Board *board, Random *random, FirstRule rule, Cell first)
{
    if (count_allowed_cells(board, rule, first) < board->mines)
        rule = FIRST_SAFE;
    int cells_left = count_allowed_cells(board, rule, first);
    int mines = board->mines;
    for (int row = 1; row <= board->rows; row++) {
        for (int col = 1; col <= board->cols && cells_left > 0; col++) {
            if (!may_hold_mine(rule, first, row, col))
                continue;
            if (random_below(random, cells_left) < mines) {
                board_add_mine(board, row, col);
                mines--;
            }
            cells_left--;
        }
    }
    board->laid = true;
}

/* Adds `amount` to the count that a cell showing `value` belongs to. */
static void count(Board *board, char value, int amount)
{
    if (is_number(value))
        board->opened += amount;
    else if (value == FLAG)
        board->flags += amount;
    else if (value == HIT)
        board->hits += amount;
}

/* Changes what a cell shows. Every move goes through here, which is why the counts and the list
 * of changes always agree with the board. */
void board_show(Board *board, int row, int col, char value)
{
    const char before = board->show[row][col];
    const Change change = {(uint8_t)row, (uint8_t)col, before};
    if (board->changed < ROWS * COLS)
        board->changes[board->changed++] = change;
    count(board, before, -1);
    count(board, value, +1);
    board->show[row][col] = value;
}

/* ---- Only the full game uses what follows. ---- */

/* Takes a mine away. Each number around it goes down by one, and the cell gets its own number. */
void board_remove_mine(Board *board, int row, int col)
{
    int mines = -1; /* the loop counts the cell itself too */
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (is_number(board->mine[r][c]))
                board->mine[r][c]--;
            else if (board->mine[r][c] == MINE)
                mines++;
    board->mine[row][col] = (char)(ZERO + mines);
}
