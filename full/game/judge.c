/* A cell that has been proved safe stays safe, so the judge thinks only when a move opens a cell
 * that it has not proved yet: first by the simple rules, and then by counting. An undo makes it
 * start again. */
#include "judge.h"

/* Work is counted in about what it takes to change one cell. Past the first limit only the simple
 * rules judge. The second is for an answer that opens and takes back whole boards without end. */
enum { COUNTING_LIMIT = 40000000, PLAYING_LIMIT = 150000000, READING_COST = 4 };

static Cell changed_cell(const Board *board, int i)
{
    return (Cell){board->changes[i].row, board->changes[i].col};
}

/* Reads the board as it was before the latest move. */
static void catch_up(Judge *judge, const Board *board)
{
    Clues *clues = &judge->solver->clues;
    clues_read(clues, view_of(board));
    for (int i = 0; i < board->changed; i++)
        clues_set(clues, changed_cell(board, i), CLOSED);
    judge->work += (long long)READING_COST * board->rows * board->cols;
    judge->in_step = true;
    judge->counted = false;
}

/* A move opens first the cells that it aims at; any others opened by themselves. */
static bool aims_at_safe_cells(const Clues *clues, const Board *board, Command move)
{
    for (int i = 0; i < (move.action == DO_CHORD ? board->changed : 1); i++) {
        const Cell cell = changed_cell(board, i);
        const char known = clues_value(clues, cell);
        if (touches(cell, move.cell) && (known == CLOSED || known == MINE))
            return false;
    }
    return true;
}

static void count_for_proofs(Judge *judge)
{
    Solver *solver = judge->solver;
    judge->counted = true;
    if (judge->work > COUNTING_LIMIT) {
        judge->rough = true;
        return;
    }
    solver->counter.work = 0;
    odds_count(&solver->counter, &solver->clues, WITH_TOTAL, &solver->odds);
    odds_mark_proved(&solver->odds, &solver->clues);
    judge->work += solver->counter.work + (long long)solver->clues.rows * solver->clues.cols;
    judge->rough = judge->rough || !solver->odds.exact;
}

static Verdict weigh_move(Judge *judge, const Board *board, Command move)
{
    Clues *clues = &judge->solver->clues;
    if (!aims_at_safe_cells(clues, board, move))
        deduce_all(clues);
    if (!aims_at_safe_cells(clues, board, move) && !judge->counted)
        count_for_proofs(judge);
    if (aims_at_safe_cells(clues, board, move))
        return PROVED;
    return clues->safe > 0 ? NEEDLESS_GUESS : GUESS;
}

/* Past the work limit the clues are kept, and so hold numbers that the player saw and took back. */
static void follow_undo(Judge *judge, const Board *board)
{
    for (int i = 0; i < board->changed; i++) {
        if (is_number(board->changes[i].before) && judge->work > COUNTING_LIMIT)
            judge->rough = true;
        else if (is_number(board->changes[i].before))
            judge->in_step = false;
    }
}

Verdict judge_move(Judge *judge, const Board *board, Command move)
{
    Clues *clues = &judge->solver->clues;
    judge->work += board->changed;
    if (move.action == DO_UNDO)
        follow_undo(judge, board);
    if (move.action == DO_UNDO ||
        is_closed(board->show[board->changes[0].row][board->changes[0].col]))
        return PROVED;
    if (!judge->in_step)
        catch_up(judge, board);
    const Verdict verdict = weigh_move(judge, board, move);
    for (int i = 0; i < board->changed; i++) {
        const Cell cell = changed_cell(board, i);
        const char shown = board->show[cell.row][cell.col];
        if (is_number(shown) && clues_value(clues, cell) != shown) {
            clues_set(clues, cell, shown);
            judge->counted = false;
        }
    }
    return verdict;
}

bool judge_is_worn_out(const Judge *judge)
{
    return judge->work > PLAYING_LIMIT;
}
