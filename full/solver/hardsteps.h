/* How much reasoning a no-guess board needs. */
#ifndef HARDSTEPS_H
#define HARDSTEPS_H

#include "solver.h"

/* Unlike the solver it is given the mines, but only to see what an opened cell shows. */
int hard_steps(Solver *solver, const Board *board, Cell first);

#endif
