/* Drawing rows and columns of cells with their numbers, aligned at every size. */
#ifndef SCREENS_GRID_H
#define SCREENS_GRID_H

#include "../session/console.h"
#include "colors.h"

/* Fills symbols[1] to symbols[cols] with what stands for the cells of one row. */
void grid_symbols(const Board *board, Look look, int row, char symbols[COLS + 2]);

const char *brackets_for(Emphasis emphasis); /* the two signs beside a cell, such as "[]" */

/* Prints a board. Under --instant it begins a new screen, which tiles.c draws later. */
void grid_board(Console *console, const Board *board, const Picture *picture);

/* These are only for typed play. The first prints an area of a board, with a percentage in place of
 * each closed cell. The second gives the lines that a board takes from its last column numbers on.
 */
void grid_odds(Console *console, const Board *board, const Odds *odds, Area area);
int grid_lines(const Console *console, const Board *board, const Picture *picture);

#endif
