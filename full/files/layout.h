/* Reading a layout: from the rows of a game file, or from a Minesweeper X board file. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "../game/game.h"

#include <stdio.h>

bool layout_is_row(const Words *words);
bool layout_add_row(Layout *layout, const Words *words, Problem *problem);

bool layout_is_mbf(const char *path);
bool layout_read_mbf(Layout *layout, FILE *stream, Problem *problem);

#endif
