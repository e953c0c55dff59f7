/* The solver, as the rest of the program sees it. It is handed a View, so it cannot cheat.
 *
 *   clues      what is known           odds        exact chances, from frontier and ways
 *   deduce     the two simple rules    guess       the best guess, with fifty, outlook, endgame
 *   argument   why, by those rules     noguess     boards that need no guess
 *   contradiction   why, by counting   hardsteps   how much reasoning they need
 */
#ifndef SOLVER_H
#define SOLVER_H

#include "argument.h"
#include "odds.h"

/* Working space, too large for the stack. Start it zeroed, and end with solver_free(). */
typedef struct {
    Clues clues;
    Clues trial; /* a copy to try things out on */
    Proof proof;
    Counter counter;
    Odds odds, scratch;
    CellList moves;
} Solver;

typedef struct {
    Cell cell;
    int risk;          /* 0 if the cell is safe */
    bool exact;        /* false if the risk is an estimate */
    Argument argument; /* why it is safe */
    Near wrong_flags;  /* flags that stand on cells proved safe: the first few */
} Hint;

void solver_hint(Solver *solver, View view, Hint *hint);

/* Why a cell is a mine. Its odds must be CERTAIN. */
void solver_prove_mine(Solver *solver, View view, Cell mine, Argument *argument);

/* A hint without the reasons, and so much faster. It fills solver->moves with every safe
 * cell that one look finds, or else with the best guess, and returns the risk. */
int solver_moves(Solver *solver, View view);

const Odds *solver_odds(Solver *solver, View view);
void solver_free(Solver *solver);

/* possible.c: does any layout fit the numbers? The rest of the solver assumes so, which is always
 * true in a real game. UNCHECKED means that the work limit was reached. With TOO_HIGH and
 * CONTRADICTED, `number` is a cell whose number cannot be right. */
typedef enum { POSSIBLE, UNCHECKED, TOO_HIGH, CONTRADICTED, WRONG_TOTAL } Possibility;
Possibility solver_possible(Solver *solver, View view, Cell *number);

/* contradiction.c: the argument for one of solver->moves, which the two rules cannot prove. */
void argue_by_counting(Solver *solver, Argument *argument);

#endif
