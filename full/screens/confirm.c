/* Asking before a key does what cannot be taken back. */
#include "confirm.h"

#include <string.h>

/* What a key does, if it stops a game from being ranked. Otherwise NULL. */
static const char *unranking_effect(const Game *game, Action action)
{
    if (action == DO_PEEK && game->board.laid)
        return MESSAGE("see the mines");
    if (action == DO_UNDO && game->move_count > 0)
        return MESSAGE("undo");
    if (action == DO_HINT || action == DO_ODDS)
        return action == DO_HINT ? MESSAGE("get a hint") : MESSAGE("see the odds");
    if (action == DO_REVIEW || action == DO_RETRY)
        return action == DO_REVIEW ? MESSAGE("review") : MESSAGE("retry");
    return NULL;
}

/* What a key of the menu does, if it throws away an unfinished game. Otherwise NULL. A loaded game
 * that has not been started is still in its file. */
static const char *discarding_effect(const Session *session, Action action)
{
    if (session->stage == GAME_LOADED || session->game.board.opened == 0)
        return NULL;
    if (action == DO_PLAY)
        return MESSAGE("start a new game");
    if (action == DO_RETRY)
        return MESSAGE("retry");
    return action == DO_QUIT ? MESSAGE("exit") : NULL;
}

/* If a key may have been pressed by mistake, this returns false, with the question to ask. */
static bool check_key(const Session *session, Action action, Problem *problem)
{
    const char *key = strcmp(session->input.text, " ") == 0 ? translate(problem->language, "Space")
                                                            : session->input.text;
    const char *discards = discarding_effect(session, action);
    const char *unranks = unranking_effect(&session->game, action);
    if (session->stage == NO_GAME || game_is_over(&session->game))
        return true;
    if (session->screen.may_be_typing && (action == DO_OPEN || action == DO_CHORD))
        return fail(problem, "press %s again to open; to type a command, begin with a colon (:)",
                    key);
    if (discards != NULL)
        return fail(problem, "press %s again to %s, or c to continue the unfinished game", key,
                    translate(problem->language, discards));
    if (session->ranking == RANKED && unranks != NULL)
        return fail(problem, "press %s again to %s; this game will then not count for best times",
                    key, translate(problem->language, unranks));
    return true;
}

bool ask_for_second_press(Session *session, Action action)
{
    Screen *screen = &session->screen;
    const bool is_second_press = screen->asked == action;
    screen->asked = DO_NOTHING;
    if (is_second_press && (action == DO_OPEN || action == DO_CHORD))
        screen->may_be_typing = false;
    if (session->source != FROM_KEY || is_second_press)
        return false;
    Problem question = {.language = session->options.style.language};
    if (check_key(session, action, &question))
        return false;
    notify_problem(&session->console, &question);
    screen->asked = action;
    return true;
}
