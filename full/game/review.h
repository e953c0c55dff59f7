/* The moves of a game that are worth a second look: the needless guesses, and those that hit a
 * mine. They are collected first and shown later, so that the fatal move can come first. */
#ifndef GAME_REVIEW_H
#define GAME_REVIEW_H

#include "judge.h"

typedef struct {
    int steps; /* the length of the game's journal just after the move */
    long line; /* where the move is in its file, or 0 */
    Cell cell; /* the cell that was guessed, and its risk; not used if the move hit a mine */
    int risk;
} Guess;

/* Start it zeroed, and end with review_free(). */
typedef struct {
    const Game *game; /* it must keep a journal */
    Guess *guesses;
    int count, capacity;
    Game copy; /* the game as it was at an earlier time */
    int copy_steps;
} Review;

void review_start(Review *review, const Game *game);
void review_free(Review *review);

/* For a caller that judges the game as it is played. Add each move just after it is judged. Once
 * the judge's tally is rough, no more guesses are added. */
void review_add(Review *review, Judge *judge, Verdict verdict, long line);
void review_put_loss_first(Review *review, long line); /* at the end; `line` is the last move's */

/* All of that at once, from the game's journal. The game's counts are left in judge->tally. */
void review_whole_game(Review *review, const Game *game, Judge *judge, Solver *solver);

/* Says why a review is not complete. */
void fail_at_work_limit(Problem *problem);

/* The game as it was just after a guess, or NULL if memory runs out. */
const Game *review_game_after(Review *review, const Guess *guess);

#endif
