/* Keeping what the solver knows of each cell, and which numbers are worth another look. */
#include "clues.h"

View view_of(const Board *board)
{
    return (View){board->rows, board->cols, board->mines, board->show, {0, 0}};
}

/* How many of the rows at - 1, at and at + 1 are on a board of `size` rows? Also for columns. */
static int lines_around(int at, int size)
{
    return 1 + (at > 1) + (at < size);
}

/* Nothing is known: every cell is CLOSED. */
void clues_init(Clues *clues, int rows, int cols, int mines)
{
    clues->rows = rows;
    clues->cols = cols;
    clues->mines = mines;
    clues->closed = rows * cols;
    clues->found = clues->safe = 0;
    clues->waiting[ONE_NUMBER].count = clues->waiting[TWO_NUMBERS].count = 0;
    for (int row = 0; row <= rows + 1; row++) {
        for (int col = 0; col <= cols + 1; col++) {
            const bool inside = row >= 1 && row <= rows && col >= 1 && col <= cols;
            const int neighbours = lines_around(row, rows) * lines_around(col, cols) - 1;
            clues->at[row][col] =
                (Spot){.value = inside ? CLOSED : BORDER, .closed = (uint8_t)neighbours};
        }
    }
}

/* Only the numbers are read. A flag is the player's opinion, and may be wrong. */
void clues_read(Clues *clues, View view)
{
    clues_init(clues, view.rows, view.cols, view.mines);
    for (int row = 1; row <= view.rows; row++)
        for (int col = 1; col <= view.cols; col++)
            if (is_number(view.show[row][col]))
                clues_set(clues, (Cell){row, col}, view.show[row][col]);
}

/* Like clues_read(), but it keeps what has been proved, and adds only the new numbers. That is
 * correct only if all the old numbers are still showing. If they are not, it starts again. */
void clues_update(Clues *clues, View view)
{
    bool sound = clues->rows == view.rows && clues->cols == view.cols && clues->mines == view.mines;
    for (int row = 1; sound && row <= view.rows; row++) {
        for (int col = 1; col <= view.cols; col++) {
            const char known = clues->at[row][col].value;
            const char shown = view.show[row][col];
            if (known == shown)
                continue;
            if (is_number(known))
                sound = false;
            else if (is_number(shown))
                clues_set(clues, (Cell){row, col}, shown);
        }
    }
    if (!sound)
        clues_read(clues, view);
}

static void put_on_list(Clues *clues, Rule rule, Cell cell)
{
    bool *listed = &clues->at[cell.row][cell.col].listed[rule];
    CellList *list = &clues->waiting[rule];
    if (!*listed)
        list->cells[list->count++] = cell;
    *listed = true;
}

/* Changes what is known about a cell, and updates the counts and the work lists. */
void clues_set(Clues *clues, Cell cell, char value)
{
    Spot *spot = &clues->at[cell.row][cell.col];
    const int closed = (value == CLOSED) - (spot->value == CLOSED);
    const int found = (value == MINE) - (spot->value == MINE);
    clues->safe += (value == SAFE) - (spot->value == SAFE);
    spot->value = value;
    clues->closed += closed;
    clues->found += found;
    for (int r = cell.row - 1; r <= cell.row + 1; r++) {
        for (int c = cell.col - 1; c <= cell.col + 1; c++) {
            Spot *near = &clues->at[r][c];
            if (near != spot) {
                near->closed = (uint8_t)(near->closed + closed);
                near->found = (uint8_t)(near->found + found);
            }
            if (clues_live(clues, (Cell){r, c}))
                put_on_list(clues, ONE_NUMBER, (Cell){r, c});
        }
    }
}

/* Takes a live number off a rule's work list; false if there is none. A number that has had its
 * turn with the first rule goes on to wait for the second. */
bool clues_next_waiting(Clues *clues, Rule rule, Cell *cell)
{
    CellList *list = &clues->waiting[rule];
    while (list->count > 0) {
        *cell = list->cells[--list->count];
        clues->at[cell->row][cell->col].listed[rule] = false;
        if (clues_live(clues, *cell)) {
            if (rule == ONE_NUMBER)
                put_on_list(clues, TWO_NUMBERS, *cell);
            return true;
        }
    }
    return false;
}

/* Lists the cells around `cell`, which must not hold `value` itself, that hold `value`. */
void clues_near(const Clues *clues, Cell cell, char value, Near *near)
{
    near->count = 0;
    for (int r = cell.row - 1; r <= cell.row + 1; r++)
        for (int c = cell.col - 1; c <= cell.col + 1; c++)
            if (clues->at[r][c].value == value)
                near->cells[near->count++] = (Cell){r, c};
}

/* Can the mine total, and the numbers around a cell, still be satisfied? */
bool clues_fit(const Clues *clues, Cell cell)
{
    for (int r = cell.row - 1; r <= cell.row + 1; r++)
        for (int c = cell.col - 1; c <= cell.col + 1; c++)
            if (clues_unmet(clues, (Cell){r, c}))
                return false;
    return clues->found <= clues->mines && clues->found + clues->closed >= clues->mines;
}
