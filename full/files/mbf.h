/* Reading a layout from a Minesweeper X board file. */
#ifndef FILES_MBF_H
#define FILES_MBF_H

#include "../game/game.h"

#include <stdio.h>

bool mbf_is_name(const char *path);
bool mbf_read(Layout *layout, FILE *stream, Problem *problem);

#endif
