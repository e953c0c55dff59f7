/* Putting a hint into words. */
#ifndef SCREENS_REASONS_H
#define SCREENS_REASONS_H

#include "../solver/solver.h"
#include "../text/language.h"

typedef struct {
    char text[300];
} Phrase;

enum { MAX_REASONS = 2 * MAX_FACTS + 8 }; /* a review has two arguments */

/* Start it with its language, and all else zero. */
typedef struct {
    Language language;
    int count;
    Phrase list[MAX_REASONS];
    bool is_heading[MAX_REASONS]; /* it says what the reasons after it prove */
} Reasons;

void reasons_add_hint(Reasons *reasons, const Board *board, const Hint *hint);
void reasons_add_argument(Reasons *reasons, const Board *board, const Argument *argument);

/* `message` takes the cell, as "%d,%d". */
void reasons_add_remark(Reasons *reasons, const char *message, Cell cell, bool is_heading);
Phrase percentage(int risk); /* "12.5%", or "50%" */

#endif
