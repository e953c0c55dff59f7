/* The settle screen: every mine, how the game went, and what a lost game might have done better.
 * It has three lines under the board, so that it fits with the menu at expert. */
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

/* Looks at the board as it was before the last move. If a chord hit several mines, the one that
 * was likeliest is named. */
static void explain_loss(Language language, const Game *game, Solver *solver)
{
    const int changed = game->moves[game->move_count - 1].changed;
    const Change *changes = &game->changes[game->change_count - changed];
    Board before = game->board;
    move_undo(&before, changes, changed);
    const Odds *odds = solver_odds(solver, view_of(&before));
    const bool exact = odds->exact;
    Cell hit = {0, 0};
    int risk = 0;
    for (int i = 0; i < changed; i++) {
        const Cell cell = {changes[i].row, changes[i].col};
        if (game->board.show[cell.row][cell.col] == HIT && odds->risk[cell.row][cell.col] > risk) {
            hit = cell;
            risk = odds->risk[cell.row][cell.col];
        }
    }
    const Phrase shown = percentage(risk);
    say(language,
        exact ? "You lose. The risk at %d,%d was %s."
              : "You lose. The approximate risk at %d,%d was %s.",
        hit.row, hit.col, shown.text);
    Hint hint;
    solver_hint(solver, view_of(&before), FIRST_ANY, &hint);
    if (hint.risk == 0)
        say(language, " %d,%d was provably safe.", hint.cell.row, hint.cell.col);
    else if (exact)
        say(language, " No cell was provably safe.");
    putchar('\n');
}

void settle_show(const Style *style, const Game *game, const Timer *timer, Solver *solver)
{
    const Board *board = &game->board;
    const SeedText seed = game_seed(game);
    Picture picture = {.look = AS_SETTLED};
    if (game->move_count > 0)
        highlight(&picture, game_move(game, game->move_count - 1).cell,
                  style->instant ? UNDER_CURSOR : JUST_PLAYED);
    grid_board(style, board, &picture);
    show_legend(style->language, board);
    if (board_state(board) == LOST)
        explain_loss(style->language, game, solver);
    else if (board_state(board) == PLAYING)
        say(style->language, "The game is not finished.\n");
    else if (timer != NULL && (timer->best == NO_TIME || timer->seconds < timer->best))
        say(style->language, "You win! It is a new record.\n");
    else
        say(style->language, "You win!\n");
    say(style->language, "Moves: %d   3BV: %d   Seed: %s", game->move_count, board_3bv(board),
        seed.text);
    if (timer != NULL)
        display_time(style->language, timer);
    putchar('\n');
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
    settle_show(style, game, timer, &session->solver);
    tell_ranking(session);
    if (timer != NULL && board_state(&game->board) == WON &&
        !scores_add(path, &game->settings, timer->seconds, time(NULL), &problem)) {
        fflush(stdout);
        fprintf(stderr,
                translate(style->language, "minesweeper: warning: this time is not kept: %s\n"),
                problem.cause);
    }
}
