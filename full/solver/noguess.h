/* Laying a board that logic alone can clear. */
#ifndef NOGUESS_H
#define NOGUESS_H

#include "../../board.h"

/* Lays the mines as board_lay() does under FIRST_OPEN, such that no guess is needed after `first`.
 * False, with nothing laid, if it finds no such layout. What it spends is added to `work`. */
bool noguess_lay(Board *board, Random *random, Cell first, long long *work);

#endif
