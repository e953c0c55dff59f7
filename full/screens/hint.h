/* A hint on the screen, with the board that it is about. */
#ifndef SCREENS_HINT_H
#define SCREENS_HINT_H

#include "../session/session.h"
#include "grid.h"
#include "reasons.h"

/* Marks the numbers that an argument rests on. */
void hint_mark_numbers(Picture *picture, const Board *board, const Argument *argument);

/* Reasons come in pages. This is where one ends that begins at `first` and has `free_lines` lines.
 */
int hint_page_end(const Reasons *reasons, int first, int free_lines);
void hint_print_page(const Reasons *reasons, int first, int end);

/* The board, with the hinted cell and the numbers that it rests on marked; and the hint's words. */
int hint_board(const Style *style, const Board *board, const Hint *hint, Cell cursor);
void hint_text(Language language, const Board *board, const Hint *hint);

/* Both, or as much as keeps the board in sight on a screen of `height` lines. */
void hint_show(const Style *style, const Board *board, const Hint *hint, Screen *screen,
               int height);

#endif
