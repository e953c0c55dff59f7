/* Credit for guessing where a 50/50 may be coming. */
#ifndef SOLVER_FIFTY_H
#define SOLVER_FIFTY_H

#include "odds.h"

/* In billionths, as risks are. */
typedef struct {
    int at[ROWS + 2][COLS + 2];
} Credit;

/* `odds` must be those of `clues`, which is left as it was found. It stops at `work_limit`. */
void fifty_credit(Counter *counter, Clues *clues, const Odds *odds, long long work_limit,
                  Credit *credit);

#endif
