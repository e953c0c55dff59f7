/* Drawing rows and columns of cells with their numbers, aligned at every size. */
#ifndef SCREENS_GRID_H
#define SCREENS_GRID_H

#include "../session/console.h"
#include "colors.h"

/* Fills symbols[1] to symbols[cols] with what stands for the cells of one row. */
void grid_symbols(const Board *board, Look look, int row, char symbols[COLS + 2]);

/* These show a board, or an area of it with a percentage in place of each closed cell. Under
 * --instant they begin a new screen, which is drawn later. */
void grid_board(Console *console, const Board *board, const Picture *picture);
void grid_odds(Console *console, const Board *board, const Odds *odds, Area area);

/* In typed play: how many lines a board takes from its last column numbers on. */
int grid_lines(const Console *console, const Board *board, const Picture *picture);

/* Under --instant: draws the console's board or odds, as far as `area` reaches. */
void grid_draw(const Console *console, Area area);

#endif
