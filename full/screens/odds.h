/* The odds on the screen. */
#ifndef SCREENS_ODDS_H
#define SCREENS_ODDS_H

#include "../session/session.h"

/* Prints the odds of the whole board. */
void odds_show(const Style *style, const Board *board, const Odds *odds);

/* For --instant. It shows one part, and another with each page of the screen. */
void odds_show_page(const Style *style, const Board *board, const Odds *odds, const Screen *screen);

#endif
