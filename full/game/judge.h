/* Judging moves: could the player have known that the cell was safe? */
#ifndef GAME_JUDGE_H
#define GAME_JUDGE_H

#include "game.h"

/* The work that may go into one file, counted in steps: a second or two. Past it, the judge uses
 * only the simple rules. */
enum { WORK_LIMIT = 40000000 };

typedef enum { NO_GUESS, GUESS, NEEDLESS_GUESS } Verdict;

/* The counts for one game. */
typedef struct {
    int guesses, needless, undos;
    bool rough; /* true if a move could not be judged exactly, so the counts may be wrong */
} Tally;

/* This is too large for the stack. */
typedef struct {
    Counter *counter;
    const Game *handout; /* opening a cell that it had open is not a guess; may be NULL */
    long long work;

    Tally tally;
    Cell guessed; /* the latest guess; for a chord, the riskiest cell that it opened */
    Cell safe;    /* the nearest cell that was safe, at the game's first needless guess */
    Odds odds;    /* as they were before the latest guess, unless the tally is rough */

    Clues clues;
    bool clues_are_current; /* false if they must be read from the board again */
    bool counted;           /* true if the layouts that fit them have been counted */
} Judge;

/* The games from one judge_start() to the next share one work limit. */
void judge_start(Judge *judge, Solver *solver);
void judge_use_handout(Judge *judge, const Game *handout);
void judge_new_game(Judge *judge);

/* Call this just after every move and every undo. */
Verdict judge_move(Judge *judge, const Game *game, Command move);

void judge_give_up(Judge *judge); /* some moves will not be judged, so the counts are rough */

/* The work spent on making the game's boards, playing its moves and judging them. */
long long judge_work(const Judge *judge, const Game *game);
void judge_add_work(Judge *judge, long long work); /* a negative amount is given back */

#endif
