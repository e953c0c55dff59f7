/* A game as it stands. */
#ifndef SCREENS_DISPLAY_H
#define SCREENS_DISPLAY_H

#include "../session/session.h"
#include "grid.h"

/* The board, with the mines left and the moves under it. */
void display_game(Console *console, const Game *game, Cell cursor, Look look);
Phrase clock_text(Language language, const Timer *timer);
void display_tally(Console *console, const Game *game, const Tally *tally); /* with no line end */
Phrase stats_text(Language language, const Game *game);

/* "won moves=3 opened=9 flags=0 3bv=3" and a line end: for programs, so never translated. */
void display_summary(const Game *game);

#endif
