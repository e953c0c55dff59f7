/* --analyse: a game of which only the visible part is known. */
#ifndef FILES_POSITION_H
#define FILES_POSITION_H

#include "../solver/solver.h"
#include "../text/language.h"

/* Fills in board->show only. `mines` is the total, or UNKNOWN. If the file cannot be read or no
 * layout fits it, this prints the error and returns false. */
bool position_load(const char *path, int mines, Language language, Board *board, Solver *solver);

#endif
