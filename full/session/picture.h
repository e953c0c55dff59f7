/* How a board is to be drawn: what its cells show, and which of them stand out. */
#ifndef SESSION_PICTURE_H
#define SESSION_PICTURE_H

#include "../solver/argument.h"
#include "../solver/odds.h"

typedef enum {
    AS_SHOWN,  /* what the player sees */
    AS_PEEKED, /* what every cell hides */
    AS_SETTLED /* what the player sees, with the mines and the wrong flags */
} Look;

/* The ways for a cell to stand out. */
typedef enum {
    NO_EMPHASIS,
    JUST_PLAYED,
    USED_IN_PROOF,
    HINTED,
    IN_FOCUS /* the cursor's cell, the guess in a review, or the move that ended the game */
} Emphasis;

typedef struct {
    Cell cell;
    Emphasis emphasis;
} Highlight;

/* If a cell has two highlights, the later one is shown. */
typedef struct {
    Look look;
    bool compact;     /* no column numbers under the board, so that more text fits there */
    const Odds *odds; /* under --instant: to be drawn on the cells; or NULL */
    int count;
    Highlight highlights[2 * MAX_FACTS + 2];
} Picture;

static inline void highlight(Picture *picture, Cell cell, Emphasis emphasis)
{
    picture->highlights[picture->count++] = (Highlight){cell, emphasis};
}

/* The cell of the last highlight. It is always in view, and its row and column numbers are
 * coloured. */
static inline Cell focus_of(const Picture *picture)
{
    return picture->count > 0 ? picture->highlights[picture->count - 1].cell : (Cell){0, 0};
}

#endif
