/* The commands that work both in a game and at the menu: save and undo. */
#include "anywhere.h"

void answer_save(Session *session)
{
    const Style *style = &session->options.style;
    const char *path = session->commands.file;
    const Echo name = echo_name(path);
    Problem problem = {.language = style->language};
    if (!session_save(session, path, &problem)) {
        notify_problem(&session->console, &problem);
        return;
    }
    notify(&session->console,
           phrase(style->language,
                  "Saved in \"%s\"%s. To get it back, type this at the menu: %sload %s", name.text,
                  file_name_advice(style->language, path), style->instant ? ":" : "", name.text));
}

/* `shown` is what the move's cell shows now that the move is undone. */
static const char *undo_message(Action action, char shown)
{
    if (action == DO_FLAG)
        return shown == FLAG ? MESSAGE("Took back move %d, which removed the flag from %d,%d.")
                             : MESSAGE("Took back move %d, which put a flag on %d,%d.");
    if (action == DO_QUESTION)
        return shown == QUESTION
                   ? MESSAGE("Took back move %d, which removed the question mark from %d,%d.")
                   : MESSAGE("Took back move %d, which put a question mark on %d,%d.");
    return action == DO_CHORD ? MESSAGE("Took back move %d, which was a chord on %d,%d.")
                              : MESSAGE("Took back move %d, which opened %d,%d.");
}

bool undo_with_notice(Session *session, Problem *problem)
{
    const Game *game = &session->game;
    const Command undo = {.action = DO_UNDO};
    const Command move = game->move_count > 0 ? game_last_move(game) : undo;
    const Cell cell = move.cell;
    if (session_play(session, undo, problem) != PLAYED)
        return false;
    const char *message = undo_message(move.action, game->board.show[cell.row][cell.col]);
    session->screen.notice =
        phrase(problem->language, message, game->move_count + 1, cell.row, cell.col);
    return true;
}
