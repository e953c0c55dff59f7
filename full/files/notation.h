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

/* What the reader of game files made of a line. */
typedef enum {
    LINE_ACCEPTED,     /* a blank line, a comment, a setting or a row of the layout */
    LINE_AFTER_LAYOUT, /* moves, an `expect` line or the end of the game */
    LINE_REFUSED
} LineKind;

typedef enum { NOT_A_GRID, PERHAPS_A_GRID, SURELY_A_GRID } GridLikelihood;

/* Call it with each line in turn, and the layout as far as that has been read. */
GridLikelihood notation_check(Notation *seen, const Input *line, LineKind kind,
                              const Layout *layout);
void suggest_board_option(Problem *problem); /* adds to its cause */

#endif
