/* The settle screen: every mine, how the game went, and what a lost game might have done better.
 * It has three lines under the board, so that it fits with the menu at expert. A wrong flag adds a
 * fourth. */
#include "../files/scores.h"
#include "display.h"
#include "grid.h"
#include "ranking.h"
#include "reasons.h"
#include "screens.h"

#include <string.h>
#include <time.h>

static bool is_on_board(const Board *board, char symbol)
{
    for (int row = 1; row <= board->rows; row++) {
        char symbols[COLS + 2];
        grid_symbols(board, AS_SETTLED, row, symbols);
        if (memchr(&symbols[1], symbol, (size_t)board->cols) != NULL)
            return true;
    }
    return false;
}

static void show_legend(Console *console, const Board *board)
{
    static const char symbols[] = {MINE, FLAG, HIT, WRONG_FLAG};
    static const char *const meanings[] = {MESSAGE("mine"), MESSAGE("flagged mine"),
                                           MESSAGE("the mine you hit"), MESSAGE("wrong flag")};
    int shown = 0;
    for (size_t i = 0; i < sizeof symbols && board->laid; i++)
        if (is_on_board(board, symbols[i]))
            tell(console, "%s%c %s", shown++ > 0 ? "   " : "", symbols[i],
                 translate(console->style->language, meanings[i]));
    if (shown > 0)
        tell_text(console, "\n");
}

/* Looks at the board as it was before the last move. */
static void explain_loss(Console *console, const Game *game, Solver *solver)
{
    const Near wrong_flags = game_wrong_flags(game);
    if (wrong_flags.count > 0)
        tell(console, " The flag at %d,%d was wrong, so the chord hit a mine.\n",
             wrong_flags.cells[0].row, wrong_flags.cells[0].col);
    else
        tell(console, " ");
    Board before;
    game_board_before(game, &before);
    const Odds *odds = solver_odds(solver, view_of(&before));
    const bool exact = odds->exact;
    const Cell hit = game_mine_hit(game, odds);
    const int risk = odds->risk[hit.row][hit.col];
    const Phrase shown = percentage(risk);
    tell(console, exact ? "The risk at %d,%d was %s." : "The approximate risk at %d,%d was %s.",
         hit.row, hit.col, shown.text);
    const Hint hint = game_hint_instead(game, &before, hit, risk, solver);
    if (hint.risk == 0)
        tell(console, " %d,%d was provably safe.", hint.cell.row, hint.cell.col);
    else if (exact)
        tell(console, " A guess was needed.");
}

/* Under --instant the status line has the result and the time. */
static void tell_result(Console *console, const Game *game, const Timer *timer, Solver *solver)
{
    const State state = board_state(&game->board);
    if (!console->style->instant) {
        tell(console, state == WON    ? "You win!"
                      : state == LOST ? "You lose."
                                      : "The game is not finished.");
        if (timer != NULL)
            tell(console, " Time: %ld s.", timer->seconds);
    } else if (state == WON) {
        tell(console, "Every safe cell is open.");
    }
    if (state == LOST)
        explain_loss(console, game, solver);
    else if (timer != NULL && timer->best == NO_TIME)
        tell(console, " It is a new record, the first for this kind of game.");
    else if (timer != NULL)
        tell(console,
             timer->seconds < timer->best ? " It is a new record; the old one was %ld s."
                                          : " The record is %ld s.",
             timer->best);
    tell_text(console, "\n");
}

void settle_show(Session *session, const Game *game, const Tally *tally, const Timer *timer)
{
    Console *console = &session->console;
    const Board *board = &game->board;
    const Phrase seed = game_seed(game);
    Picture picture = {.look = AS_SETTLED};
    if (game->move_count > 0)
        highlight(&picture, game_last_move(game).cell,
                  console->style->instant ? IN_FOCUS : JUST_PLAYED);
    grid_board(console, board, &picture);
    show_legend(console, board);
    tell_result(console, game, timer, &session->solver);
    display_tally(console, game, tally);
    tell(console, "   3BV: %d   Seed: %s\n", board_3bv(board), seed.text);
}

void settle_show_current(Session *session)
{
    review_whole_game(&session->review, &session->game, &session->judge, &session->solver);
    settle_show(session, &session->game, &session->judge.tally,
                session->ranking == RANKED ? &session->timer : NULL);
}

static void save_time(Session *session)
{
    Problem problem = {.language = session->options.style.language};
    if (scores_add(session->options.scores, &session->game.settings, session->timer.seconds,
                   time(NULL), &problem))
        return;
    session_warn(session,
                 phrase(problem.language, "warning: your time was not saved: %s", problem.cause));
}

void settle_screen(Session *session)
{
    const bool is_ranked = session->ranking == RANKED;
    if (is_ranked) /* another game may have set a best time meanwhile */
        session->timer.best = scores_best(session->options.scores, &session->game.settings);
    settle_show_current(session);
    tell_ranking(session);
    if (is_ranked && board_state(&session->game.board) == WON)
        save_time(session);
}
