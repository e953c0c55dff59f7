/* A hint on the screen, with the board that it is about. */
#ifndef SCREENS_HINT_H
#define SCREENS_HINT_H

#include "grid.h"
#include "reasons.h"

/* Marks the numbers that an argument uses. */
void hint_mark_numbers(Picture *picture, const Board *board, const Argument *argument);

/* A typed review shows long reasons in pages. This gives the end of the page that begins at reason
 * `first`. */
int hint_page_end(const Reasons *reasons, int first, int free_lines);
void hint_print_page(Console *console, const Reasons *reasons, int first, int end);

/* hint_board() draws the board with the hint's cells marked. hint_text() prints its words. */
void hint_board(Console *console, const Board *board, const Hint *hint, Cell cursor);
void hint_text(Console *console, const Board *board, const Hint *hint);

/* Prints the words, and also the board if it is needed. In typed play, they have `height` lines. */
void hint_show(Console *console, const Board *board, const Hint *hint, Cell cursor, int height);

#endif
