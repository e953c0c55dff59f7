/* Colours, as the codes that a terminal takes between ESC [ and m. NULL is no colour. */
#ifndef SCREENS_COLORS_H
#define SCREENS_COLORS_H

#include "grid.h"

/* White on dark blue: the cell just played, and the row and column numbers of a highlighted cell.
 */
#define IN_FOCUS "1;38;5;231;48;5;24"

const char *symbol_color(char symbol);
const char *highlight_color(char symbol, Emphasis emphasis);
const char *odds_color(int percent);

#endif
