/* The board (board.c) and the rules of the game (check.c).
 *
 * Rows and columns count from 1. Both arrays have a border one cell thick just around the size in
 * play, so every cell has eight neighbours and no loop over them needs a bounds test.
 * Nothing declared here reads, prints or looks at the clock. */
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum { ROWS = 100, COLS = 100 }; /* the largest board; at most 255, to fit a Change */

/* What a cell holds. ZERO + n, the digit n, stands for a safe cell that touches n mines. */
enum {
    ZERO = '0',
    BORDER = '#',
    MINE = 'M',     /* only in mine[][] */
    CLOSED = '*',   /* this one and the rest: only in show[][] */
    FLAG = 'F',     /* closed, and cannot be opened */
    QUESTION = '?', /* closed, with a reminder on it */
    HIT = 'X'       /* an opened mine */
};

/* What the first opening move keeps free of mines: the cell and its neighbours, the cell, or
 * nothing. */
typedef enum { FIRST_OPEN, FIRST_SAFE, FIRST_ANY } FirstRule;

typedef enum { PLAYING, WON, LOST } State;

typedef struct {
    int row, col;
} Cell;

/* A cell that a move changed and what it showed before: all that the full game's undo needs. */
typedef struct {
    uint8_t row, col;
    char before;
} Change;

typedef struct {
    int rows, cols, mines;
    bool laid;                     /* are the mines in place yet? */
    int opened, flags, hits;       /* how many cells show a number, FLAG and HIT */
    char mine[ROWS + 2][COLS + 2]; /* what each cell hides */
    char show[ROWS + 2][COLS + 2]; /* what the player sees */
    /* Only the full game reads these two. */
    int changed;                 /* how many cells the latest move changed ... */
    Change changes[ROWS * COLS]; /* ... and which ones */
} Board;

/* A random generator. Start it with a seed: Random random = {seed}; */
typedef struct {
    uint64_t state;
} Random;

static inline bool is_number(char value)
{
    return value >= ZERO && value <= ZERO + 8;
}

static inline bool is_closed(char value)
{
    return value == CLOSED || value == FLAG || value == QUESTION;
}

/* Are the two cells neighbours, or the same cell? */
static inline bool touches(Cell a, Cell b)
{
    return a.row >= b.row - 1 && a.row <= b.row + 1 && a.col >= b.col - 1 && a.col <= b.col + 1;
}

/* board.c */
int random_below(Random *random, int limit);
void board_init(Board *board, int rows, int cols, int mines);
bool board_has(const Board *board, Cell cell);
void board_add_mine(Board *board, int row, int col);
void board_lay(Board *board, Random *random, FirstRule rule, Cell first);
void board_show(Board *board, int row, int col, char value);

/* check.c. Row and column must be on the board, and the mines laid before a cell is opened. */
bool board_can_open(const Board *board, int row, int col);
void check(Board *board, int row, int col);
void move_mark(Board *board, int row, int col, char mark);
State board_state(const Board *board);

/* ---- Only the full game uses what follows. ---- */

/* Each move_ function lists in changes[] the cells that it changed: none, if it did nothing.
 * check() and board_show() add to that list while it has room, which one move never uses up. */
void move_open(Board *board, int row, int col);
void move_chord(Board *board, int row, int col);
void move_undo(Board *board, const Change *changes, int count);
int flags_around(const Board *board, int row, int col);
int board_3bv(const Board *board);
void board_remove_mine(Board *board, int row, int col);

#endif
