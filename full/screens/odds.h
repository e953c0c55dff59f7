/* The odds on the screen. */
#ifndef SCREENS_ODDS_H
#define SCREENS_ODDS_H

#include "../session/console.h"

/* Prints the odds of the whole board. */
void odds_show(Console *console, const Board *board, const Odds *odds);

/* For --instant. There only a closed cell that touches a number, and has no flag, shows its odds.
 */
void odds_show_on_board(Console *console, const Board *board, const Odds *odds, Cell cursor);
bool has_own_odds(const Board *board, Cell cell);

#endif
