/* Laying a board that logic alone can clear. */
#ifndef NOGUESS_H
#define NOGUESS_H

#include "../../board.h"

/* Lays the mines so that no guess is needed after opening `first`, which is protected as with
 * FIRST_OPEN. If it finds no such layout, it lays nothing and returns false. Its work is added to
 * `work`. */
bool noguess_lay(Board *board, Random *random, Cell first, long long *work);

#endif
