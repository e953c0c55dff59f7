/* Lines that turn up in game files without being part of the format. */
#ifndef FILES_NOTATION_H
#define FILES_NOTATION_H

#include "../input/words.h"

#include <stdio.h>

enum { MAX_TITLE_LINES = 5 };

/* For a line that begins with an unknown word: is it a title, rather than a mistake? */
bool stray_is_title(const Words *words);

/* Might the line be a row of a board that --board would read? */
bool stray_is_grid_row(const char *raw);

/* Is it such a row that would pass for a move, as 0010 would for row 10? */
bool stray_is_row_of_bits(const Words *words);

/* If the line is only # and ., with a #, how many of those it has; otherwise 0. */
int stray_hash_cells(const char *raw);

#endif
