/* Is this "game file" really a board in another notation, one for --board? */
#ifndef FILES_NOTATION_H
#define FILES_NOTATION_H

#include "../game/game.h"
#include "../input/line.h"

/* What the lines so far have shown. Start it zeroed. */
typedef struct {
    int rows, cells; /* the latest lines that could be rows of one grid, and the width of each */
    bool has_mine_and_safe; /* does one of them have both a mine and a safe cell? */
    bool is_other_notation; /* does one have a symbol other than . and *, or a size above it? */
    bool after_size;        /* was the last line only numbers, with no layout before it? */
    long hash_line;         /* the latest line of only # and ., or 0 */
    int hash_line_width;    /* its width, or 0 if it has a . and so is surely no ruled line */
} Notation;

/* Call it with each line in turn, and the layout as far as that has been read. */
void notation_add_line(Notation *seen, const Input *line, bool is_move, const Layout *layout);

/* How many of the latest lines look like the rows of a grid in another notation. One such line
 * could be someone's initials, such as "X. M.". Two are surely a grid. */
int notation_rows(const Notation *seen);

/* True if the layout has no *, but had lines such as "#..." among its rows. They were taken for
 * comments, but their # are probably the mines. */
bool notation_hides_mines(const Notation *seen, const Layout *layout);

#endif
