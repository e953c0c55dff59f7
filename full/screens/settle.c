/* The settle screen: every mine, how the game went, and what a lost game might have done better.
 * It has three lines under the board, so that it fits with the menu at expert. A wrong flag adds a
 * fourth. */
#include "../files/scores.h"
#include "display.h"
#include "grid.h"
#include "prompt.h"
#include "reasons.h"
#include "screens.h"

#include <stdio.h>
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

static void show_legend(Language language, const Board *board)
{
    static const char symbols[] = {MINE, FLAG, HIT, WRONG_FLAG};
    static const char *const meanings[] = {MESSAGE("mine"), MESSAGE("flagged mine"),
                                           MESSAGE("the mine you hit"), MESSAGE("wrong flag")};
    int shown = 0;
    for (size_t i = 0; i < sizeof symbols && board->laid; i++)
        if (is_on_board(board, symbols[i]))
            printf("%s%c %s", shown++ > 0 ? "   " : "", symbols[i],
                   translate(language, meanings[i]));
    if (shown > 0)
        putchar('\n');
}

/* Looks at the board as it was before the last move. */
static void explain_loss(Language language, const Game *game, Solver *solver)
{
    const Near wrong_flags = game_wrong_flags(game);
    if (wrong_flags.count > 0)
        say(language, " The flag at %d,%d was wrong, so the chord hit a mine.\n",
            wrong_flags.cells[0].row, wrong_flags.cells[0].col);
    else
        say(language, " ");
    Board before;
    game_board_before(game, &before);
    const Odds *odds = solver_odds(solver, view_of(&before));
    const bool exact = odds->exact;
    const Cell hit = game_mine_hit(game, odds);
    const int risk = odds->risk[hit.row][hit.col];
    const Phrase shown = percentage(risk);
    say(language, exact ? "The risk at %d,%d was %s." : "The approximate risk at %d,%d was %s.",
        hit.row, hit.col, shown.text);
    const Hint hint = game_hint_instead(game, &before, hit, risk, solver);
    if (hint.risk == 0)
        say(language, " %d,%d was provably safe.", hint.cell.row, hint.cell.col);
    else if (exact)
        say(language, " A guess was needed.");
}

static void say_result(Language language, const Game *game, const Timer *timer, Solver *solver)
{
    const State state = board_state(&game->board);
    say(language, state == WON    ? "You win!"
                  : state == LOST ? "You lose."
                                  : "The game is not finished.");
    if (timer != NULL)
        say(language, " Time: %ld s.", timer->seconds);
    if (state == LOST)
        explain_loss(language, game, solver);
    else if (timer != NULL && timer->best == NO_TIME)
        say(language, " It is a new record, the first for this kind of game.");
    else if (timer != NULL)
        say(language,
            timer->seconds < timer->best ? " It is a new record; the old one was %ld s."
                                         : " The record is %ld s.",
            timer->best);
    putchar('\n');
}

void settle_show(Session *session, const Game *game, const Tally *tally, const Timer *timer)
{
    const Style *style = &session->options.style;
    const Board *board = &game->board;
    const Phrase seed = game_seed(game);
    Picture picture = {.look = AS_SETTLED, .view = &session->screen.view};
    if (game->move_count > 0)
        highlight(&picture, game_last_move(game).cell, style->instant ? UNDER_CURSOR : JUST_PLAYED);
    grid_board(style, board, &picture);
    show_legend(style->language, board);
    say_result(style->language, game, timer, &session->solver);
    display_tally(style->language, game, tally);
    say(style->language, "   3BV: %d   Seed: %s\n", board_3bv(board), seed.text);
}

void settle_screen(Session *session)
{
    const Style *style = &session->options.style;
    const Game *game = &session->game;
    const char *path = session->options.scores;
    Timer *timer = session->ranking == RANKED ? &session->timer : NULL;
    Problem problem = {.language = style->language};
    if (timer != NULL) /* another game may have set a best time meanwhile */
        timer->best = scores_best(path, &game->settings);
    review_whole_game(&session->review, game, &session->judge, &session->solver);
    settle_show(session, game, &session->judge.tally, timer);
    tell_ranking(session);
    if (timer != NULL && board_state(&game->board) == WON &&
        !scores_add(path, &game->settings, timer->seconds, time(NULL), &problem)) {
        fflush(stdout);
        fprintf(stderr,
                translate(style->language, "minesweeper: warning: your time was not saved: %s\n"),
                problem.cause);
    }
}
