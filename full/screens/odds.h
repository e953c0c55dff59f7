/* The odds on the screen. */
#ifndef SCREENS_ODDS_H
#define SCREENS_ODDS_H

#include "../session/options.h"
#include "../solver/odds.h"

/* Under --instant a board that comes in parts shows one of them, and the next with each `page`. */
void odds_show(const Style *style, const Board *board, const Odds *odds, int page);

#endif
