/* The board (board.c) and the rules of the game (check.c).
 *
 * Rows and columns count from 1. Both arrays have a border, one cell thick, around the board.
 * So every cell has eight neighbours, and a loop over them never leaves the array.
 * No function in this file reads input, prints or looks at the clock. */
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
/* stdint.h has unsigned integers of an exact size. uint8_t has 8 bits, so it holds 0 to 255.
 * uint32_t has 32 bits and uint64_t has 64, with every compiler. */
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

/* How the first opening move is protected. */
typedef enum {
    FIRST_OPEN, /* the cell and its neighbours have no mine */
    FIRST_SAFE, /* the cell has no mine */
    FIRST_ANY   /* the cell may be a mine */
} FirstRule;

typedef enum { PLAYING, WON, LOST } State;

typedef struct {
    int row, col;
} Cell;

/* A cell that a move changed, and what it showed before. The full game needs this for undo. */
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

/* "static inline" lets a small function be defined in a header. Each .c file that includes the
 * header gets its own copy. You call it like any other function. */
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

/* Each move_ function empties changes[], and then lists there the cells that it changes.
 * check() and board_show() only add to the list. It is large enough for any one move. */
void move_open(Board *board, int row, int col);
void move_chord(Board *board, int row, int col);
void move_undo(Board *board, const Change *changes, int count);
int flags_around(const Board *board, int row, int col);
int board_3bv(const Board *board);
void board_remove_mine(Board *board, int row, int col);

#endif
