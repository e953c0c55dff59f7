/* Judging moves: could the player have known that the cell was safe? */
#ifndef GAME_JUDGE_H
#define GAME_JUDGE_H

#include "../solver/solver.h"
#include "command.h"

typedef enum { PROVED, GUESS, NEEDLESS_GUESS } Verdict;

/* Start it with its solver, and all else zero. It keeps what it knows in the solver's clues. */
typedef struct {
    Solver *solver;
    bool in_step; /* are the clues those of the board as the last move left it? */
    bool counted; /* do they hold all that counting can prove? */
    bool rough;   /* has the work limit kept anything from being proved? */
    long long work;
} Judge;

/* Every move and undo must come here just after it is played. One that opens nothing is PROVED. */
Verdict judge_move(Judge *judge, const Board *board, Command move);

/* Has playing the moves taken so much work that no more should be played? */
bool judge_is_worn_out(const Judge *judge);

#endif
