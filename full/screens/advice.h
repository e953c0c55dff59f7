/* The solver's findings in words: hints, odds, and what went wrong in a lost game. */
#ifndef ADVICE_H
#define ADVICE_H

#include "../solver/solver.h"
#include "screen.h"

Hint advice_find(Solver *solver, const Game *game);

/* The hint's reasons, with `between` between one and the next, and a line end after the last. */
void advice_reasons(Language language, const Board *board, const Hint *hint, const char *between);

void advice_hint(const Screen *screen, const Board *board, const Hint *hint);
void advice_odds(const Screen *screen, const Board *board, Solver *solver);

/* The settle screen and, after a loss, what the risk was and whether it could have been avoided. */
void advice_settle(const Screen *screen, const Game *game, Solver *solver);

/* A risk in parts of `whole`, rounded, but never to 0 or `whole` unless it is certain. */
int risk_in(int risk, int whole);

#endif
