/* When only counting shows that a cell is safe, "trust me" would teach nothing. This narrows the
 * board down to the few numbers that matter: it covers up one number at a time, the furthest first,
 * and leaves it covered if the cell is still safe. */
#include "solver.h"

enum { MAX_NEAREST = 80, MAX_CELLS_TRIED = 8, MAX_NARROW_WORK = 3000000 };

typedef struct {
    int count;
    Cell cells[MAX_NEAREST];
} Numbers;

/* Lists the live numbers nearest to `safe`, in order, and covers up all the rest. */
static void keep_nearest(Clues *clues, Cell safe, Numbers *nearest)
{
    nearest->count = 0;
    for (int ring = 1; ring < clues->rows || ring < clues->cols; ring++) {
        for (int row = 1; row <= clues->rows; row++) {
            for (int col = 1; col <= clues->cols; col++) {
                const Cell cell = {row, col};
                if (!clues_live(clues, cell) || distance(cell, safe) != ring)
                    continue;
                if (nearest->count < MAX_NEAREST)
                    nearest->cells[nearest->count++] = cell;
                else
                    clues_set(clues, cell, SAFE);
            }
        }
    }
}

static bool still_safe(Solver *solver, Cell safe, Total total)
{
    if (solver->counter.work > MAX_NARROW_WORK)
        return false;
    odds_count(&solver->counter, &solver->trial, total, &solver->scratch);
    return solver->scratch.risk[safe.row][safe.col] == 0;
}

/* Lists numbers that are enough to prove `safe`; false if the nearest ones are not. */
static bool narrow(Solver *solver, Cell safe, Total total, Numbers *needed)
{
    Numbers nearest;
    solver->trial = solver->clues;
    keep_nearest(&solver->trial, safe, &nearest);
    if (!still_safe(solver, safe, total))
        return false;
    needed->count = 0;
    for (int i = nearest.count - 1; i >= 0; i--) {
        const Cell number = nearest.cells[i];
        clues_set(&solver->trial, number, SAFE);
        if (!still_safe(solver, safe, total)) {
            clues_set(&solver->trial, number, clues_value(&solver->clues, number));
            needed->cells[needed->count++] = number;
        }
    }
    return true;
}

/* Finds the safe cell that takes the fewest numbers; false if all take too many to list. */
static bool fewest_numbers(Solver *solver, Total total, Cell *safe, Numbers *fewest)
{
    fewest->count = MAX_NUMBERS + 1;
    solver->counter.work = 0;
    for (int i = 0; i < solver->moves.count && i < MAX_CELLS_TRIED; i++) {
        Numbers needed;
        if (narrow(solver, solver->moves.cells[i], total, &needed) &&
            needed.count < fewest->count) {
            *fewest = needed;
            *safe = solver->moves.cells[i];
        }
    }
    return fewest->count <= MAX_NUMBERS;
}

/* The two rules miss some of the mines that the numbers prove. This marks those too, as known from
 * before any step. False if the work limit may have hidden one. */
static bool mark_every_proved_mine(Solver *solver)
{
    Clues *clues = &solver->clues;
    odds_count(&solver->counter, clues, WITHOUT_TOTAL, &solver->scratch);
    for (int row = 1; row <= clues->rows; row++) {
        for (int col = 1; col <= clues->cols; col++) {
            if (clues->at[row][col].value == CLOSED && solver->scratch.risk[row][col] == CERTAIN) {
                clues_set(clues, (Cell){row, col}, MINE);
                solver->proof.step_for[row][col] = -1;
            }
        }
    }
    return solver->scratch.exact;
}

/* For when the numbers alone will not do. */
static void argue_from_total(Solver *solver, Argument *argument)
{
    const Clues *clues = &solver->clues;
    const bool counted = mark_every_proved_mine(solver);
    const int left = clues->mines - clues->found;
    Numbers numbers;
    if (left == 0) {
        argue(argument, FACT_NONE_LEFT, argument->safe, clues->mines);
    } else if (counted && fewest_numbers(solver, WITH_TOTAL, &argument->safe, &numbers)) {
        argue(argument, FACT_MINES_LEFT, argument->safe, left);
        argue_numbers(clues, &solver->proof, numbers.cells, numbers.count, false, argument);
        argue(argument, FACT_NO_WAY_TOTAL, argument->safe, left);
    } else {
        argue(argument, FACT_ALL_LAYOUTS, argument->safe, clues->mines);
    }
}

void argue_by_counting(Solver *solver, Argument *argument)
{
    const Clues *clues = &solver->clues;
    Numbers numbers;
    argument->safe = solver->moves.cells[0];
    if (clues->found < clues->mines &&
        fewest_numbers(solver, WITHOUT_TOTAL, &argument->safe, &numbers)) {
        argue_numbers(clues, &solver->proof, numbers.cells, numbers.count, true, argument);
        argue(argument, FACT_NO_WAY, argument->safe, 0);
    } else {
        argue_from_total(solver, argument);
    }
}
