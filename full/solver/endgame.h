/* The guess that wins most often, for when so few layouts fit that all can be played out. */
#ifndef ENDGAME_H
#define ENDGAME_H

#include "clues.h"

enum { ENDGAME_LAYOUTS = 400 };

/* False if the position is too large for it. `clues` is left as it was found. */
bool endgame_best(Clues *clues, Cell *best);

#endif
