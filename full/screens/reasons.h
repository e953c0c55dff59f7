/* Putting a hint into words. */
#ifndef SCREENS_REASONS_H
#define SCREENS_REASONS_H

#include "../solver/solver.h"
#include "../text/language.h"

typedef struct {
    char text[300];
} Phrase;

typedef struct {
    Language language;
    int count;
    Phrase list[MAX_FACTS + 2];
} Reasons;

void reasons_for(Language language, const Board *board, const Hint *hint, Reasons *reasons);
Phrase percentage(int risk); /* "12.5%", or "50%" */

#endif
