/* Putting a hint into words. */
#ifndef SCREENS_REASONS_H
#define SCREENS_REASONS_H

#include "../solver/solver.h"
#include "../text/language.h"

enum { MAX_REASONS = 2 * MAX_FACTS + 8 }; /* a review has two arguments */

typedef enum {
    LIST_ITEM, /* one step of a proof */
    HEADING,   /* says what the steps after it prove */
    SENTENCE   /* stands alone */
} ReasonKind;

/* Start it with its language, and all else zero. */
typedef struct {
    Language language;
    int count;
    Phrase list[MAX_REASONS];
    ReasonKind kind[MAX_REASONS];
} Reasons;

void reasons_add_hint(Reasons *reasons, const Board *board, const Hint *hint);
void reasons_add_argument(Reasons *reasons, const Board *board, const Argument *argument);

/* `message` takes the cell, as "%d,%d". */
void reasons_add_remark(Reasons *reasons, const char *message, Cell cell, ReasonKind kind);

/* Puts a list of cells into the MESSAGE for one cell, or the MESSAGE for many. */
Phrase about_cells(Language language, const char *one, const char *many, const Near *near);
Phrase percentage(int risk); /* "12.5%", or "50%" */

#endif
