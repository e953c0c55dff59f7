/* Choosing a guess when no cell is safe. */
#ifndef GUESS_H
#define GUESS_H

#include "odds.h"

Cell guess_first(int rows, int cols, FirstRule rule);

/* `odds` must be those of `clues`, which is left as it was found. `scratch` is working space. */
Cell guess_best(Counter *counter, Clues *clues, const Odds *odds, Odds *scratch);

#endif
