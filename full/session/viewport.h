/* The viewport: which part of the board is in the window, and where each cell is drawn. */
#ifndef SESSION_VIEWPORT_H
#define SESSION_VIEWPORT_H

#include "../../board.h"

enum { NARROW_CELL = 2, WIDE_CELL = 3, ODDS_CELL = 4 }; /* widths, in characters */
enum { HEADING_LINES = 2 };                             /* above the first row */

/* Of a window, in lines and characters. */
typedef struct {
    int height, width;
} WindowSize;

/* A part of the board, from its top left cell to its bottom right one. */
typedef struct {
    Cell first, last;
} Area;

/* A row is drawn as a margin, such as "12 |", and then its cells. */
typedef struct {
    int margin, cell_width;
} Spacing;

/* Under --instant: where a board is in the window. Lines and characters count from 1. */
typedef struct {
    Area area;
    int cell_width;
    int left, width; /* of the cells in view */
    int status_y;    /* the column numbers and the rows come under it */
    int text_y, buttons_y;
} Placement;

/* Start it zeroed, and call viewport_resize(). Only viewport.c changes it. */
typedef struct {
    WindowSize size;
    Cell first; /* the top left cell in view */
} Viewport;

int clamp(int value, int least, int most); /* if the two limits disagree, `most` wins */

Area area_of_board(const Board *board);
bool area_has(Area area, Cell cell);
bool area_is_whole(Area area, const Board *board);
Cell area_nearest(Area area, Cell cell); /* the cell of the area that is nearest to `cell` */

Spacing viewport_spacing(const Viewport *view, const Board *board);
Spacing odds_spacing(const Board *board);

void viewport_resize(Viewport *view, WindowSize size);
bool viewport_is_too_small(const Viewport *view);
Area viewport_area(const Viewport *view, const Board *board);
int viewport_odds_columns(const Viewport *view, const Board *board); /* how many fit in a line */
Placement viewport_place(const Viewport *view, const Board *board);

/* The cell that is drawn at x, y in the window, counted from 1. If there is none, it gives 0,0. */
Cell viewport_cell_at(const Viewport *view, const Board *board, int x, int y);

/* These move the view. None of them changes what is in view if the whole board fits. */
void viewport_include(Viewport *view, const Board *board,
                      Cell cell);                                    /* only if it is not in view */
void viewport_follow(Viewport *view, const Board *board, Cell cell); /* away from the edge */
void viewport_centre(Viewport *view, const Board *board, Cell cell);
void viewport_scroll(Viewport *view, const Board *board, int down, int right);

#endif
