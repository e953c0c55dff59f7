/* A hint on the screen, with the board that it is about. */
#ifndef SCREENS_HINT_H
#define SCREENS_HINT_H

#include "../session/session.h"

/* The board, with the hinted cell and the numbers that it rests on marked; and the hint's words. */
void hint_board(const Style *style, const Board *board, const Hint *hint, Cell cursor);
void hint_text(Language language, const Board *board, const Hint *hint);

/* Both, or as much as keeps the board in sight, with `spare` lines left for the caller. */
void hint_show(const Style *style, const Board *board, const Hint *hint, Screen *screen, int spare);

#endif
