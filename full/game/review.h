/* Going through a game again, with the judge, from one turning point to the next. */
#ifndef GAME_REVIEW_H
#define GAME_REVIEW_H

#include "judge.h"

/* Start it zeroed, and end with game_free() on its copy. */
typedef struct {
    const Game *game;
    Game copy; /* the game as far as it has been gone through */
    int next;  /* in the game's journal */
} Review;

/* For a move that has just been judged: is it a needless guess or a fatal move, and were its odds
 * within the work limit? */
bool is_worth_reviewing(const Judge *judge, const Game *game, Verdict verdict);

void review_start(Review *review, const Game *game, Judge *judge, Solver *solver);

/* Plays the copy on, to just after the next turning point. If there is none, it returns false and
 * leaves the whole game's counts in judge->tally. */
bool review_next(Review *review, Judge *judge);

/* All of the game at once. Returns how many turning points it has. */
int review_count(Review *review, const Game *game, Judge *judge, Solver *solver);

#endif
