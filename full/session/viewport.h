/* The viewport: which part of the board is on the screen, and which cell is at which place there.
 */
#ifndef SESSION_VIEWPORT_H
#define SESSION_VIEWPORT_H

#include "options.h"

enum {
    WIDE = 26,         /* from this many columns, cells stand closer so as to fit the screen */
    HEADING_LINES = 2, /* the column numbers */
    TEXT_LINES = 6,    /* are kept free under the board, for the figures, messages and the prompt */
    MAX_BOARD_WIDTH = 3 * COLS, /* in characters */
    SPARE_WIDTH = 7             /* is kept free beside close columns, for the brackets of a hint */
};

/* A part of the board, from its top left cell to its bottom right one. */
typedef struct {
    Cell first, last;
} Area;

/* What was drawn last under --instant. Start it zeroed. */
typedef struct {
    Area area;
    bool is_held; /* the player has clicked, so the area must stay where it is */
    /* For each row, and each character of its line: the column that is drawn there, or 0. */
    unsigned char col_at[ROWS + 1][MAX_BOARD_WIDTH];
} Viewport;

/* The area to draw around `cell`. It is the whole board, except under --instant in a window that is
 * too small. It moves as little as it can from the area of `view`, which may be NULL. */
Area area_around(const Viewport *view, const Style *style, const Board *board, Cell cell);
bool area_has(Area area, Cell cell);
bool area_is_whole(Area area, const Board *board);
int area_lines(Area area, const Board *board); /* how many lines its drawing takes */

/* The cell that is drawn at x, y on the screen, counted from 1. `lines` have been printed since the
 * top of the drawing. If there is no cell there, or the screen may have scrolled, it gives 0,0. */
Cell viewport_cell_at(const Viewport *view, const Style *style, int lines, int x, int y);

#endif
