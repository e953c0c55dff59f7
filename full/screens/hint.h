/* A hint on the screen, with the board that it is about. */
#ifndef SCREENS_HINT_H
#define SCREENS_HINT_H

#include "../session/session.h"
#include "grid.h"
#include "reasons.h"

/* Marks the numbers that an argument uses. */
void hint_mark_numbers(Picture *picture, const Board *board, const Argument *argument);

/* Long reasons are shown in pages. This gives the end of the page that begins at reason `first`. */
int hint_page_end(const Reasons *reasons, int first, int free_lines);
int hint_print_page(const Reasons *reasons, int first, int end);

/* hint_board() draws the board with the hint's cells marked. hint_text() prints its words. */
int hint_board(const Style *style, const Board *board, const Hint *hint, Screen *screen);
void hint_text(Language language, const Board *board, const Hint *hint);

/* Prints the words, and also the board if it is needed, on a screen of `height` lines. */
void hint_show(const Style *style, const Board *board, const Hint *hint, Screen *screen,
               int height);

#endif
