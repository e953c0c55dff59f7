/* What one number proves, and what two numbers prove together. */
#include "deduce.h"

/* A number that has all its mines makes its other cells safe. A number with just enough cells left
 * makes them all mines. `a` must be live. */
bool deduce_one(const Clues *clues, Cell a, Step *step)
{
    const int need = clues_need(clues, a);
    if (need != 0 && need != clues->at[a.row][a.col].closed)
        return false;
    step->rule = ONE_NUMBER;
    step->a = step->b = a;
    step->safe.count = step->mines.count = 0;
    clues_near(clues, a, CLOSED, need == 0 ? &step->safe : &step->mines);
    return true;
}

/* Lists the CLOSED cells that touch `cell` but not `other`. */
static void only_near(const Clues *clues, Cell cell, Cell other, Near *only)
{
    Near all;
    clues_near(clues, cell, CLOSED, &all);
    only->count = 0;
    for (int i = 0; i < all.count; i++)
        if (!touches(all.cells[i], other))
            only->cells[only->count++] = all.cells[i];
}

/* The shared cells hold at most what `a` needs. If `b` can then be satisfied only by filling every
 * cell of its own, those are mines, the shared cells satisfy `a`, and a's own cells are safe. */
bool deduce_two(const Clues *clues, Cell a, Cell b, Step *step)
{
    const int extra = clues_need(clues, b) - clues_need(clues, a);
    if (extra < 0 || extra < clues->at[b.row][b.col].closed - clues->at[a.row][a.col].closed)
        return false; /* b cannot have exactly `extra` cells of its own */
    only_near(clues, b, a, &step->mines);
    if (step->mines.count != extra)
        return false;
    only_near(clues, a, b, &step->safe);
    step->rule = TWO_NUMBERS;
    step->a = a;
    step->b = b;
    return step->safe.count + step->mines.count > 0;
}

/* Lists the live numbers near enough to share a cell with `a`, and returns how many there are.
 * They lie up to two cells away, which is further than the border reaches. */
int deduce_partners(const Clues *clues, Cell a, Cell partners[MAX_PARTNERS])
{
    int count = 0;
    for (int r = a.row > 2 ? a.row - 2 : 1; r <= a.row + 2 && r <= clues->rows; r++)
        for (int c = a.col > 2 ? a.col - 2 : 1; c <= a.col + 2 && c <= clues->cols; c++)
            if (clues_live(clues, (Cell){r, c}) && (r != a.row || c != a.col))
                partners[count++] = (Cell){r, c};
    return count;
}

/* Finds a step that proves something new; false if there is none. Apply it before asking again. */
bool deduce_next(Clues *clues, Step *step)
{
    Cell a;
    while (clues_next_waiting(clues, ONE_NUMBER, &a))
        if (deduce_one(clues, a, step))
            return true;
    while (clues_next_waiting(clues, TWO_NUMBERS, &a)) {
        Cell partners[MAX_PARTNERS];
        const int count = deduce_partners(clues, a, partners);
        for (int i = 0; i < count; i++) {
            if (deduce_two(clues, a, partners[i], step) ||
                deduce_two(clues, partners[i], a, step)) {
                /* Put it back on the work list, to try its other partners. */
                clues_set(clues, a, clues_value(clues, a));
                return true;
            }
        }
    }
    return false;
}

void deduce_apply(Clues *clues, const Step *step)
{
    for (int i = 0; i < step->mines.count; i++)
        clues_set(clues, step->mines.cells[i], MINE);
    for (int i = 0; i < step->safe.count; i++)
        clues_set(clues, step->safe.cells[i], SAFE);
}

/* Marks everything that the two rules can prove. */
void deduce_all(Clues *clues)
{
    Step step;
    while (deduce_next(clues, &step))
        deduce_apply(clues, &step);
}
