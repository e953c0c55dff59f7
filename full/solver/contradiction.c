/* Sometimes only counting shows that a cell is safe, or a mine. To explain why, this finds a few
 * numbers that are enough to prove it. It hides one number at a time, the furthest first. If the
 * cell can still be proved, that number stays hidden. */
#include "solver.h"

enum { MAX_NEAREST = 80, MAX_CELLS_TRIED = 8, MAX_NARROW_WORK = 3000000 };

typedef struct {
    int count;
    Cell cells[MAX_NEAREST];
} Numbers;

/* What is to be proved. */
typedef struct {
    Cell cell;
    int risk; /* 0 or CERTAIN */
    TotalRule total;
    long long work_limit;
} Goal;

/* Lists the live numbers nearest to `goal`, in order, and hides all the others. */
static void keep_nearest(Clues *clues, Cell goal, Numbers *nearest)
{
    nearest->count = 0;
    for (int ring = 1; ring < clues->rows || ring < clues->cols; ring++) {
        for (int row = 1; row <= clues->rows; row++) {
            for (int col = 1; col <= clues->cols; col++) {
                const Cell cell = {row, col};
                if (!clues_live(clues, cell) || distance(cell, goal) != ring)
                    continue;
                if (nearest->count < MAX_NEAREST)
                    nearest->cells[nearest->count++] = cell;
                else
                    clues_set(clues, cell, SAFE);
            }
        }
    }
}

static bool still_proved(Solver *solver, const Goal *goal)
{
    if (solver->counter.work > goal->work_limit)
        return false;
    odds_count(&solver->counter, &solver->trial, goal->total, &solver->scratch);
    return solver->scratch.risk[goal->cell.row][goal->cell.col] == goal->risk;
}

/* Lists numbers that are enough to prove the goal; false if the nearest ones are not. */
static bool find_needed_numbers(Solver *solver, const Goal *goal, Numbers *needed)
{
    Numbers nearest;
    solver->trial = solver->clues;
    keep_nearest(&solver->trial, goal->cell, &nearest);
    if (!still_proved(solver, goal))
        return false;
    needed->count = 0;
    for (int i = nearest.count - 1; i >= 0; i--) {
        const Cell number = nearest.cells[i];
        clues_set(&solver->trial, number, SAFE);
        if (!still_proved(solver, goal)) {
            clues_set(&solver->trial, number, clues_value(&solver->clues, number));
            needed->cells[needed->count++] = number;
        }
    }
    return true;
}

/* Gives the argument the cell that takes the fewest numbers; false if all take too many to list. */
static bool fewest_numbers(Solver *solver, TotalRule total, Argument *argument, Numbers *fewest)
{
    Goal goal = {.risk = argument->is_mine ? CERTAIN : 0,
                 .total = total,
                 .work_limit = solver->counter.work + MAX_NARROW_WORK};
    fewest->count = MAX_NUMBERS + 1;
    for (int i = 0; i < solver->moves.count && i < MAX_CELLS_TRIED; i++) {
        Numbers needed;
        goal.cell = solver->moves.cells[i];
        if (find_needed_numbers(solver, &goal, &needed) && needed.count < fewest->count) {
            *fewest = needed;
            argument->cell = goal.cell;
        }
    }
    return fewest->count <= MAX_NUMBERS;
}

/* The two rules miss some mines that the numbers prove. This marks those too, as mines that need no
 * proof. Returns false if the work limit may have hidden one. */
static bool mark_every_proved_mine(Solver *solver)
{
    Clues *clues = &solver->clues;
    odds_count(&solver->counter, clues, WITHOUT_TOTAL, &solver->scratch);
    for (int row = 1; row <= clues->rows; row++)
        for (int col = 1; col <= clues->cols; col++)
            if (clues->at[row][col].value == CLOSED && solver->scratch.risk[row][col] == CERTAIN)
                assume_mine(clues, &solver->proof, (Cell){row, col});
    return solver->scratch.exact;
}

/* For when the proof needs the total number of mines. */
static void argue_from_total(Solver *solver, Argument *argument)
{
    const Clues *clues = &solver->clues;
    const bool counted = mark_every_proved_mine(solver);
    const int left = clues->mines - clues->found;
    Numbers numbers;
    const bool in_doubt = clues_value(clues, argument->cell) == CLOSED;
    if (in_doubt && left == 0) {
        argue(argument, FACT_NONE_LEFT, argument->cell, clues->mines);
    } else if (in_doubt && counted && fewest_numbers(solver, WITH_TOTAL, argument, &numbers)) {
        argue(argument, FACT_MINES_LEFT, argument->cell, left);
        argue_numbers(clues, &solver->proof, numbers.cells, numbers.count, false, argument);
        argue(argument, FACT_NO_WAY_TOTAL, argument->cell, left);
    } else {
        argue(argument, FACT_ALL_LAYOUTS, argument->cell, clues->mines);
    }
}

void argue_by_counting(Solver *solver, Argument *argument)
{
    const Clues *clues = &solver->clues;
    Numbers numbers;
    argument->cell = solver->moves.cells[0];
    if (clues->found < clues->mines && fewest_numbers(solver, WITHOUT_TOTAL, argument, &numbers)) {
        argue_numbers(clues, &solver->proof, numbers.cells, numbers.count, true, argument);
        argue(argument, FACT_NO_WAY, argument->cell, 0);
    } else {
        argue_from_total(solver, argument);
    }
}
