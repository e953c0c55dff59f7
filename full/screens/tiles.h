/* Drawing the board of --instant. grid.c prints the board of typed play. */
#ifndef SCREENS_TILES_H
#define SCREENS_TILES_H

#include "../session/console.h"
#include "pen.h"

/* Draws the column numbers, and the rows that are in view. */
void tiles_draw(Pen *pen, const Console *console, const Near *pressed);

#endif
