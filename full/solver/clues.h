/* What the solver knows about a position. Every other part of the solver works on this. */
#ifndef CLUES_H
#define CLUES_H

#include "../../board.h"

#include <stdlib.h>

/* All that the solver is given: what the player sees. The mines are not in it. */
typedef struct {
    int rows, cols, mines;
    const char (*show)[COLS + 2];
    Cell start; /* a cell known to be safe while the board is all closed; row 0 if there is none */
} View;

/* Besides the numbers and BORDER, a cell is CLOSED (not known), MINE (proved) or SAFE (proved, but
 * its number has not been seen). */
enum { SAFE = 's' };

typedef struct {
    char value;
    uint8_t closed; /* how many CLOSED cells it touches */
    uint8_t found;  /* how many proved mines it touches */
    bool listed[2]; /* is it on each of the two work lists? */
} Spot;

typedef struct {
    int count;
    Cell cells[ROWS * COLS];
} CellList;

/* A rule is worth trying on a number again only after a change next to it. So such numbers wait on
 * a work list. There is one list for each rule. */
typedef enum { ONE_NUMBER, TWO_NUMBERS } Rule;

typedef struct {
    int rows, cols, mines;
    int closed, found, safe; /* how many cells are CLOSED, MINE and SAFE */
    Spot at[ROWS + 2][COLS + 2];
    CellList waiting[2];
} Clues;

enum { MAX_NEAR = 8 };

/* A few cells, such as those around one number. */
typedef struct {
    int count;
    Cell cells[MAX_NEAR];
} Near;

static inline bool same_cell(Cell a, Cell b)
{
    return a.row == b.row && a.col == b.col;
}

/* The number of steps from a to b, where a diagonal step counts as one. */
static inline int distance(Cell a, Cell b)
{
    const int rows = abs(a.row - b.row);
    const int cols = abs(a.col - b.col);
    return rows > cols ? rows : cols;
}

View view_of(const Board *board);
void clues_init(Clues *clues, int rows, int cols, int mines);
void clues_read(Clues *clues, View view);
void clues_update(Clues *clues, View view);
void clues_set(Clues *clues, Cell cell, char value);
bool clues_next_waiting(Clues *clues, Rule rule, Cell *cell);
bool clues_fit(const Clues *clues, Cell cell);
void clues_near(const Clues *clues, Cell cell, char value, Near *near);

static inline char clues_value(const Clues *clues, Cell cell)
{
    return clues->at[cell.row][cell.col].value;
}

/* A number is "live" if it still touches a CLOSED cell, so that it can still prove something. */
static inline bool clues_live(const Clues *clues, Cell cell)
{
    return is_number(clues_value(clues, cell)) && clues->at[cell.row][cell.col].closed > 0;
}

/* Does the mine total tell the rest, because the CLOSED cells must be all safe or all mines? */
static inline bool clues_are_settled(const Clues *clues)
{
    return clues->found == clues->mines || clues->found + clues->closed == clues->mines;
}

/* How many mines a number still needs. */
static inline int clues_need(const Clues *clues, Cell cell)
{
    return clues_value(clues, cell) - ZERO - clues->at[cell.row][cell.col].found;
}

/* Is this a number with too many mines around it, or too few cells left for those that it needs? */
static inline bool clues_unmet(const Clues *clues, Cell cell)
{
    const int need = clues_need(clues, cell);
    return is_number(clues_value(clues, cell)) &&
           (need < 0 || need > clues->at[cell.row][cell.col].closed);
}

#endif
