/* The solver's plan: the simple rules first, then counting, and only then a guess. */
#include "solver.h"

#include "guess.h"

#include <stddef.h>

void solver_free(Solver *solver)
{
    ways_free(&solver->counter.ways);
}

const Odds *solver_odds(Solver *solver, View view)
{
    clues_read(&solver->clues, view);
    deduce_all(&solver->clues);
    odds_count(&solver->counter, &solver->clues, WITH_TOTAL, &solver->odds);
    return &solver->odds;
}

static void add_move(Solver *solver, Cell cell)
{
    solver->moves.cells[solver->moves.count++] = cell;
}

/* For when the two rules have found no safe cell: count, and failing that guess. */
static int moves_by_counting(Solver *solver)
{
    Clues *clues = &solver->clues;
    const Odds *odds = &solver->odds;
    odds_count(&solver->counter, clues, WITH_TOTAL, &solver->odds);
    for (int row = 1; row <= clues->rows && odds->lowest == 0; row++)
        for (int col = 1; col <= clues->cols; col++)
            if (clues->at[row][col].value == CLOSED && odds->risk[row][col] == 0)
                add_move(solver, (Cell){row, col});
    if (solver->moves.count > 0)
        return 0;
    odds_mark_proved(odds, clues); /* there is no use in guessing at a mine */
    const Cell guess = guess_best(&solver->counter, clues, odds, &solver->scratch);
    add_move(solver, guess);
    return odds->risk[guess.row][guess.col];
}

int solver_moves(Solver *solver, View view, FirstRule rule)
{
    solver->moves.count = 0;
    if (rule != FIRST_ANY) {
        add_move(solver, guess_first(view.rows, view.cols, rule));
        return 0;
    }
    clues_update(&solver->clues, view);
    if (solver->clues.safe > 0) /* the last look's moves were not all made: find them again */
        clues_read(&solver->clues, view);
    Step step;
    while (deduce_next(&solver->clues, &step)) {
        deduce_apply(&solver->clues, &step);
        for (int i = 0; i < step.safe.count; i++)
            add_move(solver, step.safe.cells[i]);
    }
    return solver->moves.count > 0 ? 0 : moves_by_counting(solver);
}

/* For a safe hint. Its own cell comes first, because a flag there would stop it being followed.
 * `odds` is NULL if they have not been counted; they then are only if there is a flag to judge. */
static void find_wrong_flags(Solver *solver, View view, const Odds *odds, Hint *hint)
{
    Near *wrong = &hint->wrong_flags;
    if (view.show[hint->cell.row][hint->cell.col] == FLAG)
        wrong->cells[wrong->count++] = hint->cell;
    for (int row = 1; row <= view.rows; row++) {
        for (int col = 1; col <= view.cols; col++) {
            if (view.show[row][col] != FLAG || (row == hint->cell.row && col == hint->cell.col))
                continue;
            if (odds == NULL)
                odds = solver_odds(solver, view);
            if (odds->risk[row][col] == 0 && wrong->count < MAX_NEAR)
                wrong->cells[wrong->count++] = (Cell){row, col};
        }
    }
}

void solver_hint(Solver *solver, View view, FirstRule rule, Hint *hint)
{
    Argument *argument = &hint->argument;
    const Odds *odds = NULL;
    *hint = (Hint){.exact = true};
    solver->moves.count = 0;
    clues_read(&solver->clues, view);
    if (rule != FIRST_ANY) {
        argument->safe = guess_first(view.rows, view.cols, rule);
        argue(argument, FACT_FIRST_MOVE, argument->safe, 0);
    } else if (!argue_by_rules(&solver->clues, &solver->proof, argument)) {
        hint->risk = moves_by_counting(solver);
        odds = &solver->odds;
        hint->exact = odds->exact;
        if (hint->risk == 0)
            argue_by_counting(solver, argument);
    }
    hint->cell = hint->risk == 0 ? argument->safe : solver->moves.cells[0];
    if (hint->risk == 0) /* where no cell is provably safe, no flag is provably wrong */
        find_wrong_flags(solver, view, odds, hint);
}
