/* --analyse: the hint and the odds for a position from any Minesweeper. */
#include "../files/gridfile.h"
#include "../files/position.h"
#include "../screens/hint.h"
#include "../screens/odds.h"
#include "bot.h"
#include "modes.h"

#include <stdio.h>

void analyse(Session *session)
{
    const Options *options = &session->options;
    const Style *style = &options->style;
    const int mines = options->has_mines ? options->settings.mines : UNKNOWN;
    Board *board = &session->game.board;
    Hint hint;
    if (!position_load(options->position, mines, style->language, board, &session->solver)) {
        session_set_status(session, STATUS_ERROR);
        return;
    }
    if (board_state(board) == WON) {
        if (options->quiet)
            puts("won");
        else
            say(style->language, "Every safe cell is open: the closed ones are the mines.\n");
        return;
    }
    solver_hint(&session->solver, view_of(board), &hint);
    const Odds *odds = solver_odds(&session->solver, view_of(board));
    if (options->quiet) {
        bot_print_hint(board, &hint);
        bot_print_odds(board, odds);
        return;
    }
    odds_show(&session->console, board, odds);
    hint_board(&session->console, board, &hint, session->screen.cursor);
    say(style->language, "Total mines: %d\n", board->mines);
    hint_text(&session->console, board, &hint);
}
