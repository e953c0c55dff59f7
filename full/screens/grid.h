/* Drawing rows and columns of cells with their numbers, aligned at every size. */
#ifndef SCREENS_GRID_H
#define SCREENS_GRID_H

#include "../session/viewport.h"
#include "../solver/argument.h"
#include "../solver/odds.h"

enum { WRONG_FLAG = '!' };

typedef enum {
    AS_SHOWN,  /* what the player sees */
    AS_PEEKED, /* what every cell hides */
    AS_SETTLED /* what the player sees, with the mines and the wrong flags */
} Look;

/* The ways for a cell to stand out. */
typedef enum { JUST_PLAYED, USED_IN_PROOF, HINTED, UNDER_CURSOR } Emphasis;

typedef struct {
    Cell cell;
    Emphasis emphasis;
} Highlight;

/* If a cell has two highlights, the later one is shown. The last one also colours its row and
 * column numbers. If the board does not fit the window, the part around that one is drawn. */
typedef struct {
    Look look;
    bool compact;   /* no column numbers under the board, so that more text fits there */
    Viewport *view; /* is brought up to date with the drawing; may be NULL */
    int count;
    Highlight highlights[2 * MAX_FACTS + 2];
} Picture;

static inline void highlight(Picture *picture, Cell cell, Emphasis emphasis)
{
    picture->highlights[picture->count++] = (Highlight){cell, emphasis};
}

/* Fills symbols[1] to symbols[cols] with what stands for the cells of one row. */
void grid_symbols(const Board *board, Look look, int row, char symbols[COLS + 2]);

/* Returns how many lines it has drawn since its last column numbers, counting those too. */
int grid_board(const Style *style, const Board *board, const Picture *picture);
int grid_lines(const Style *style, const Board *board,
               const Picture *picture); /* without drawing */

/* Draws an area with a percentage in place of each closed cell. */
void grid_odds(const Style *style, const Board *board, const Odds *odds, Area area);

/* Says which rows and columns are in the area, unless it is the whole board. */
void grid_describe_area(Language language, const Board *board, Area area);

#endif
