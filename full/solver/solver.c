/* The solver's plan: the simple rules first, then counting, and only then a guess. */
#include "solver.h"

#include "guess.h"

#include <string.h>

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

/* For when the two rules find no safe cell. It counts the layouts, and guesses if that finds none
 * either. */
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

int solver_moves(Solver *solver, View view)
{
    solver->moves.count = 0;
    if (view.start.row > 0) {
        add_move(solver, view.start);
        return 0;
    }
    clues_update(&solver->clues, view);
    if (solver->clues.safe > 0) /* some safe cells from the last call are still closed */
        clues_read(&solver->clues, view);
    Step step;
    while (deduce_next(&solver->clues, &step)) {
        deduce_apply(&solver->clues, &step);
        for (int i = 0; i < step.safe.count; i++)
            add_move(solver, step.safe.cells[i]);
    }
    return solver->moves.count > 0 ? 0 : moves_by_counting(solver);
}

/* Flags are not trusted, but the player needs no proof of a correct one. So a flagged cell that can
 * be proved to be a mine is marked as needing no proof. If there are flags, this also fills
 * solver->odds. */
static void read_with_flags(Solver *solver, View view)
{
    bool has_flag = false;
    for (int row = 1; row <= view.rows; row++)
        has_flag = has_flag || memchr(&view.show[row][1], FLAG, (size_t)view.cols) != NULL;
    if (has_flag)
        solver_odds(solver, view);
    clues_read(&solver->clues, view);
    for (int row = 1; row <= view.rows; row++)
        for (int col = 1; col <= view.cols; col++)
            if (view.show[row][col] == FLAG && solver->odds.risk[row][col] == CERTAIN)
                assume_mine(&solver->clues, &solver->proof, (Cell){row, col});
    solver->moves.count = 0;
}

/* For a safe hint. Its own cell comes first, because a flag there would stop it being followed. */
static void find_wrong_flags(const Odds *odds, View view, Hint *hint)
{
    Near *wrong = &hint->wrong_flags;
    if (view.show[hint->cell.row][hint->cell.col] == FLAG)
        wrong->cells[wrong->count++] = hint->cell;
    for (int row = 1; row <= view.rows; row++)
        for (int col = 1; col <= view.cols && wrong->count < MAX_NEAR; col++)
            if (view.show[row][col] == FLAG && odds->risk[row][col] == 0 &&
                !same_cell((Cell){row, col}, hint->cell))
                wrong->cells[wrong->count++] = (Cell){row, col};
}

void solver_hint(Solver *solver, View view, Hint *hint)
{
    Argument *argument = &hint->argument;
    *hint = (Hint){.exact = true};
    read_with_flags(solver, view);
    if (view.start.row > 0) {
        argument->cell = view.start;
        argue(argument, FACT_START, view.start, 0);
    } else if (!argue_by_rules(&solver->clues, &solver->proof, argument)) {
        hint->risk = moves_by_counting(solver);
        hint->exact = solver->odds.exact;
        if (hint->risk == 0)
            argue_by_counting(solver, argument);
    }
    hint->cell = hint->risk == 0 ? argument->cell : solver->moves.cells[0];
    if (hint->risk == 0) /* where no cell is provably safe, no flag is provably wrong */
        find_wrong_flags(&solver->odds, view, hint);
}

void solver_prove_mine(Solver *solver, View view, Cell mine, Argument *argument)
{
    *argument = (Argument){.cell = mine, .is_mine = true};
    read_with_flags(solver, view);
    add_move(solver, mine);
    if (!argue_by_rules(&solver->clues, &solver->proof, argument))
        argue_by_counting(solver, argument);
}
