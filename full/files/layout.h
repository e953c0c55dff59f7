/* Reading a layout from the rows of a game file. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "../game/game.h"
#include "../input/words.h"

bool layout_is_row(const Words *words);
bool layout_add_row(Layout *layout, const Words *words, Problem *problem);

#endif
