/* The frontier is the closed cells that touch a number. This cuts it into pieces that share no
 * number, and puts each piece's cells in an order that is cheap to count in (see ways.h). */
#ifndef FRONTIER_H
#define FRONTIER_H

#include "clues.h"

/* A number is "begun" from the first of its cells in the order until the last. While begun it has
 * one of these slots, in which the counting keeps the mines that it has been given. */
enum { SLOTS = 32 };

/* What a frontier cell means to one number that it touches. */
typedef struct {
    uint8_t slot;
    uint8_t need; /* the mines that the number needs in all */
    uint8_t left; /* the number's cells that come after this one */
} Link;

typedef struct {
    Cell cell;
    int links;
    Link link[MAX_NEAR];
} FrontierCell;

typedef struct {
    int first, end; /* its cells are cells[first] to cells[end - 1] */
} Piece;

typedef struct {
    bool complete; /* false if a number had to be left out */
    int cell_count, piece_count;
    FrontierCell cells[ROWS * COLS];
    Piece pieces[ROWS * COLS];
    signed char mark[ROWS + 2][COLS + 2]; /* scratch space */
} Frontier;

/* A piece takes at most `max_numbers` numbers, and any further ones that it meets are left out. */
void frontier_find(Frontier *frontier, const Clues *clues, int max_numbers);

#endif
