/* How good a position is for the player who must move next. */
#ifndef SOLVER_OUTLOOK_H
#define SOLVER_OUTLOOK_H

#include "odds.h"

enum { SAFE_BONUS = CERTAIN / 100, BEST_OUTLOOK = CERTAIN + SAFE_BONUS };

/* In billionths: roughly the chance of surviving the next move. `odds` are those of `clues`. */
int outlook(const Clues *clues, const Odds *odds);

#endif
