/* Reading a layout from the rows of a game file. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "../game/game.h"
#include "../input/words.h"

bool layout_is_row(const Words *words);
bool layout_add_row(Layout *layout, const Words *words, Problem *problem);
bool layout_has_mine(const Layout *layout);
bool layout_is_on(const Layout *layout, const Board *board); /* the same size and mines? */

#endif
