/* The judge decides whether each move was a guess. A cell that has been proved safe stays safe, so
 * the judge only has to think when a move opens a cell that is not proved yet. Then it tries the
 * simple rules first, and counts layouts only if they fail. After an undo it starts again. */
#include "judge.h"

/* One unit of work is about what it takes to change one cell. */
enum { READING_COST = 4 }; /* for each cell, when the clues are read from the board */

void judge_start(Judge *judge, Solver *solver)
{
    judge->counter = &solver->counter;
    judge->handout = NULL;
    judge->work = 0;
    judge_new_game(judge);
}

void judge_use_handout(Judge *judge, const Game *handout)
{
    judge->handout = handout;
}

void judge_new_game(Judge *judge)
{
    judge->tally = (Tally){0};
    judge->clues_are_current = false;
}

static Cell changed_cell(const Board *board, int i)
{
    return (Cell){board->changes[i].row, board->changes[i].col};
}

/* Reads the board as it was before the latest move. */
static void read_clues(Judge *judge, const Board *board)
{
    Clues *clues = &judge->clues;
    clues_read(clues, view_of(board));
    for (int i = 0; i < board->changed; i++)
        clues_set(clues, changed_cell(board, i), CLOSED);
    judge->work += (long long)READING_COST * board->rows * board->cols;
    judge->clues_are_current = true;
    judge->counted = false;
}

/* Was the whole board closed before the latest move? */
static bool was_all_closed(const Board *board)
{
    return board->opened + board->hits == board->changed;
}

static bool is_known_safe(const Judge *judge, const Game *game, Cell cell)
{
    const char known = clues_value(&judge->clues, cell);
    if (known != CLOSED && known != MINE)
        return true;
    if (game->handed_out && judge->handout != NULL && judge->handout->was_open[cell.row][cell.col])
        return true;
    if (game->has_start)
        return same_cell(cell, game->first);
    /* A file may not say whether its first move was protected. A safe one is assumed to be. */
    return !game->handed_out && was_all_closed(&game->board) && game->board.hits == 0;
}

/* Did the move open a cell that is not proved safe? If so, the riskiest is left in judge->guessed.
 * Cells that opened only because a zero spread to them do not count. */
static bool opens_unproved_cell(Judge *judge, const Game *game, Command move)
{
    int worst = -1;
    for (int i = 0; i < (move.action == DO_CHORD ? game->board.changed : 1); i++) {
        const Cell cell = changed_cell(&game->board, i);
        const int risk = judge->odds.risk[cell.row][cell.col];
        if (touches(cell, move.cell) && !is_known_safe(judge, game, cell) && risk > worst) {
            worst = risk;
            judge->guessed = cell;
        }
    }
    return worst >= 0;
}

static void count_for_proofs(Judge *judge, const Game *game)
{
    const long long before = judge->counter->work;
    judge->counted = true;
    if (judge_work(judge, game) > WORK_LIMIT) {
        judge->tally.rough = true;
        return;
    }
    odds_count(judge->counter, &judge->clues, WITH_TOTAL, &judge->odds);
    odds_mark_proved(&judge->odds, &judge->clues);
    judge->work += judge->counter->work - before + (long long)judge->clues.rows * judge->clues.cols;
    judge->tally.rough = judge->tally.rough || !judge->odds.exact;
}

static Cell nearest_safe_cell(const Clues *clues, Cell near)
{
    Cell best = {0, 0};
    for (int row = 1; row <= clues->rows; row++)
        for (int col = 1; col <= clues->cols; col++)
            if (clues->at[row][col].value == SAFE &&
                (best.row == 0 || distance((Cell){row, col}, near) < distance(best, near)))
                best = (Cell){row, col};
    return best;
}

static Verdict find_verdict(Judge *judge, const Game *game, Command move)
{
    if (opens_unproved_cell(judge, game, move))
        deduce_all(&judge->clues);
    if (opens_unproved_cell(judge, game, move) && !judge->counted)
        count_for_proofs(judge, game);
    if (!opens_unproved_cell(judge, game, move))
        return NO_GUESS;
    judge->tally.guesses++;
    const bool ignored_start = game->has_start && was_all_closed(&game->board);
    if (judge->clues.safe == 0 && !ignored_start)
        return GUESS;
    if (judge->tally.needless++ == 0)
        judge->safe =
            ignored_start ? game->first : nearest_safe_cell(&judge->clues, judge->guessed);
    return NEEDLESS_GUESS;
}

/* After an undo, the clues must be read again. Past the work limit that is skipped, so the judge
 * still knows the numbers that the player saw before the undo. */
static void follow_undo(Judge *judge, const Game *game)
{
    for (int i = 0; i < game->board.changed; i++) {
        if (!is_number(game->board.changes[i].before))
            continue;
        if (judge_work(judge, game) > WORK_LIMIT)
            judge->tally.rough = true;
        else
            judge->clues_are_current = false;
        return;
    }
}

Verdict judge_move(Judge *judge, const Game *game, Command move)
{
    const Board *board = &game->board;
    Clues *clues = &judge->clues;
    judge->tally.undos += move.action == DO_UNDO;
    judge->work += board->changed;
    if (move.action == DO_UNDO)
        follow_undo(judge, game);
    if (move.action == DO_UNDO ||
        is_closed(board->show[board->changes[0].row][board->changes[0].col]))
        return NO_GUESS;
    if (!judge->clues_are_current)
        read_clues(judge, board);
    const Verdict verdict = find_verdict(judge, game, move);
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

void judge_give_up(Judge *judge)
{
    judge->tally.rough = true;
}

long long judge_work(const Judge *judge, const Game *game)
{
    return judge->work + game->work;
}

void judge_add_work(Judge *judge, long long work)
{
    judge->work = judge->work + work > 0 ? judge->work + work : 0;
}
