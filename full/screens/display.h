/* A game as it stands. */
#ifndef SCREENS_DISPLAY_H
#define SCREENS_DISPLAY_H

#include "../session/session.h"
#include "grid.h"

/* The board, with the mines left and the moves under it. Lines count as for grid_board(). */
int display_game(const Style *style, const Game *game, Screen *screen, Look look);
int display_clock(Language language, const Timer *timer);
void display_tally(Language language, const Game *game, const Tally *tally); /* with no line end */
int display_stats(Language language, const Game *game);

/* "won moves=3 opened=9 flags=0 3bv=3" and a line end: for programs, so never translated. */
void display_summary(const Game *game);

#endif
