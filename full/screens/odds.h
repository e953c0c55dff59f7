/* The odds on the screen. */
#ifndef SCREENS_ODDS_H
#define SCREENS_ODDS_H

#include "../session/console.h"

/* Prints the odds of the whole board. */
void odds_show(Console *console, const Board *board, const Odds *odds);

/* For --instant. It shows only one part, and another for each `number` from 0 up. */
void odds_show_part(Console *console, const Board *board, const Odds *odds, Cell cursor,
                    int number);

#endif
