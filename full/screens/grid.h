/* Drawing rows and columns of cells with their numbers, aligned at every size. */
#ifndef GRID_H
#define GRID_H

#include "../../board.h"

enum { WRONG_FLAG = '!' };

typedef enum {
    AS_SHOWN,  /* what the player sees */
    AS_HIDDEN, /* what every cell hides */
    AS_SETTLED /* what the player sees, with the mines and the wrong flags */
} Look;

/* A cursor off the board, such as 0,0, is not drawn. */
void grid_board(const Board *board, Look look, bool color, Cell cursor);

typedef struct {
    uint8_t at[ROWS + 2][COLS + 2];
} Percentages;

/* Draws a percentage in place of each closed cell. */
void grid_odds(const Board *board, const Percentages *percentages, bool color);

#endif
