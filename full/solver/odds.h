/* Each closed cell's chance of a mine, over all the layouts that fit what is known. */
#ifndef ODDS_H
#define ODDS_H

#include "ways.h"

/* Chances are whole billionths, so that every compiler gives the same results. 0 and CERTAIN are
 * used only for cells that are proved, never as a result of rounding. */
enum { CERTAIN = 1000000000 };

typedef struct {
    bool exact;  /* false past the work limit: estimates, though 0 and CERTAIN still hold */
    Big layouts; /* how many fit; if none does, the rest means nothing */
    int lowest;  /* the least risk of any CLOSED cell */
    int risk[ROWS + 2][COLS + 2];
} Odds;

/* Working space. Start it zeroed, and end with ways_free(). */
typedef struct {
    Frontier frontier;
    Ways ways;
    int last_node[ROWS * COLS];     /* of each piece */
    Series before[ROWS * COLS + 1]; /* the ways to fill all the pieces before each piece */
    long long work;                 /* nodes and counts made so far, for the work limits */
} Counter;

typedef enum { WITHOUT_TOTAL, WITH_TOTAL } TotalRule;

/* WITHOUT_TOTAL lets the board hold any number of mines, to see what the numbers alone prove. */
void odds_count(Counter *counter, const Clues *clues, TotalRule total, Odds *odds);
Big odds_layouts(Counter *counter, const Clues *clues); /* only that; zero past the work limit */
int odds_chance(Big part, Big whole);
void odds_mark_proved(const Odds *odds, Clues *clues); /* as SAFE or MINE */

/* A risk in parts of `whole`, rounded, but never to 0 or `whole` unless it is certain. */
int risk_in(int risk, int whole);

#endif
