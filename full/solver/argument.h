/* Why a cell is safe, or a mine, as a list of facts that a learner can check on the board one by
 * one. screens/reasons.c puts them into words. */
#ifndef ARGUMENT_H
#define ARGUMENT_H

#include "deduce.h"

typedef enum {
    FACT_FILLED,       /* `a` touches only `cells`, so they are mines */
    FACT_SATISFIED,    /* `a` has its mines in `given`, so `cells` are safe */
    FACT_NEEDS,        /* `a` has the mines `given`, and needs `count` more among `cells` */
    FACT_SHARED_MINES, /* `given` hold at most `count` for `a`, so b's other `cells` are mines */
    FACT_SHARED_SAFE,  /* `given` hold at least `count` for `b`, so a's other `cells` are safe */
    FACT_MINES_LEFT,   /* `count` mines are not yet proved */
    FACT_NONE_LEFT,    /* all `count` mines are proved, so `a` is safe */
    FACT_NO_WAY,       /* assuming the opposite for `a` contradicts the numbers just listed */
    FACT_NO_WAY_TOTAL, /* the same, with `count` mines to place */
    FACT_ALL_LAYOUTS,  /* every layout that fits agrees on `a`; too many numbers to list */
    FACT_START         /* the first-move rule protects it, or it is where the board began */
} Claim;

typedef struct {
    Claim claim;
    Cell a, b;
    int count;
    Near given, cells;
} Fact;

enum { MAX_STEPS = 12, MAX_NUMBERS = 12, MAX_FACTS = 3 * MAX_STEPS + MAX_NUMBERS + 2 };

typedef struct {
    Cell cell;      /* what it proves safe ... */
    bool is_mine;   /* ... or, with this, a mine */
    bool shortened; /* it needs more than MAX_STEPS steps, so the earliest are left out */
    int count;
    Fact facts[MAX_FACTS];
} Argument;

/* The steps that have proved mines so far, in order. */
typedef struct {
    int count;
    Step steps[ROWS * COLS];
    int step_for[ROWS + 2][COLS + 2]; /* which step proved each MINE; -1 if it needs none */
} Proof;

/* Marks a mine that an argument may use without proving it. */
void assume_mine(Clues *clues, Proof *proof, Cell cell);

/* Tries the two rules of deduce.h. If argument->is_mine, the goal is to prove that argument->cell
 * is a mine. Otherwise it is to find any safe cell. If the rules fail, it returns false. Every mine
 * that they could prove is then marked in `clues`, with its step in `proof`. */
bool argue_by_rules(Clues *clues, Proof *proof, Argument *argument);

/* Adds what each of some numbers needs, after the steps that prove their mines if `with_steps`. */
void argue_numbers(const Clues *clues, const Proof *proof, const Cell *numbers, int count,
                   bool with_steps, Argument *argument);
void argue(Argument *argument, Claim claim, Cell cell, int count);

#endif
