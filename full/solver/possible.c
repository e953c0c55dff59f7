/* A position typed in by hand may be impossible. This finds out, and finds a number to blame. */
#include "solver.h"

static bool find_unmet_number(const Clues *clues, Cell *number)
{
    for (number->row = 1; number->row <= clues->rows; number->row++)
        for (number->col = 1; number->col <= clues->cols; number->col++)
            if (clues_unmet(clues, *number))
                return true;
    return false;
}

/* Counting stopped at a piece with no arrangement. Blames a number at the cell where the last of
 * its paths ended. */
static Cell number_at_dead_end(const Counter *counter, const Clues *clues)
{
    int p = 0;
    while (counter->last_node[p] >= 0)
        p++;
    const Piece piece = counter->frontier.pieces[p];
    int i = piece.first;
    while (i + 1 < piece.end && counter->ways.layers[i + 1].first < counter->ways.layers[i + 1].end)
        i++;
    const Cell cell = counter->frontier.cells[i].cell;
    Cell number = cell;
    for (int r = cell.row - 1; r <= cell.row + 1; r++)
        for (int c = cell.col - 1; c <= cell.col + 1; c++)
            if (is_number(clues->at[r][c].value))
                number = (Cell){r, c};
    return number;
}

Possibility solver_possible(Solver *solver, View view, Cell *number)
{
    Clues *clues = &solver->clues;
    clues_read(clues, view);
    if (find_unmet_number(clues, number))
        return TOO_HIGH;
    deduce_all(clues);
    if (find_unmet_number(clues, number))
        return CONTRADICTED;
    odds_count(&solver->counter, clues, WITHOUT_TOTAL, &solver->odds);
    if (big_is_zero(solver->odds.layouts)) {
        *number = number_at_dead_end(&solver->counter, clues);
        return CONTRADICTED;
    }
    odds_count(&solver->counter, clues, WITH_TOTAL, &solver->odds);
    if (big_is_zero(solver->odds.layouts))
        return WRONG_TOTAL;
    return solver->odds.exact ? POSSIBLE : UNCHECKED;
}
