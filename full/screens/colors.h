/* Colours, as the codes that a terminal takes between ESC [ and m. NULL is no colour. */
#ifndef SCREENS_COLORS_H
#define SCREENS_COLORS_H

#include "grid.h"

#define NUMBER_IN_FOCUS "1;7" /* the row and the column number of a highlighted cell */

const char *symbol_color(char symbol);
const char *highlight_color(char symbol, Emphasis emphasis);
const char *odds_color(int percent);

#endif
