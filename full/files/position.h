/* --analyse: a game of which only the visible part is known. */
#ifndef FILES_POSITION_H
#define FILES_POSITION_H

#include "../solver/solver.h"
#include "../text/language.h"

/* Fills in what `board` shows, and nothing of what it hides. `mines` is the total, or UNKNOWN.
 * False, after FILE:LINE: cause, if the file cannot be read or no layout fits it. */
bool position_load(const char *path, int mines, Language language, Board *board, Solver *solver);

#endif
