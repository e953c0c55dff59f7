/* Counting hard steps. There are three easy rules: a number that has all its mines, a number with
 * just enough closed cells, and no mines left. Each time the easy rules cannot prove another cell,
 * that counts as one hard step. In a hard step, everything that can be proved becomes known. */
#include "hardsteps.h"

static void open_safe_cell(Clues *clues, const Board *board, Cell cell)
{
    clues_set(clues, cell, board->mine[cell.row][cell.col]);
}

/* Returns true if the easy rules clear the board. */
static bool play_by_easy_rules(Clues *clues, const Board *board)
{
    Cell number;
    Step step;
    while (clues_next_waiting(clues, ONE_NUMBER, &number)) {
        if (!deduce_one(clues, number, &step))
            continue;
        deduce_apply(clues, &step);
        for (int i = 0; i < step.safe.count; i++)
            open_safe_cell(clues, board, step.safe.cells[i]);
    }
    return clues_are_settled(clues);
}

/* Returns false if no cell is safe. That never happens on a no-guess board. */
static bool take_hard_step(Solver *solver, const Board *board)
{
    Clues *clues = &solver->clues;
    deduce_all(clues);
    odds_count(&solver->counter, clues, WITH_TOTAL, &solver->odds);
    odds_mark_proved(&solver->odds, clues);
    const bool found = clues->safe > 0;
    for (int row = 1; row <= clues->rows; row++)
        for (int col = 1; col <= clues->cols; col++)
            if (clues->at[row][col].value == SAFE)
                open_safe_cell(clues, board, (Cell){row, col});
    return found;
}

int hard_steps(Solver *solver, const Board *board, Cell first)
{
    int steps = 0;
    clues_init(&solver->clues, board->rows, board->cols, board->mines);
    open_safe_cell(&solver->clues, board, first);
    while (!play_by_easy_rules(&solver->clues, board) && take_hard_step(solver, board))
        steps++;
    return steps;
}
