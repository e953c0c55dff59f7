/* Asking before a key or a button does what cannot be taken back. */
#include "confirm.h"

#include "instant.h"

/* The question for an action that stops a game from being ranked, or NULL for any other. */
static const char *unranking_question(const Game *game, Action action)
{
    switch (action) {
    case DO_PEEK:
        return game->board.laid ? MESSAGE("Show the mines?") : NULL;
    case DO_UNDO:
        return game->move_count > 0 ? MESSAGE("Take back the last move?") : NULL;
    case DO_HINT:
        return MESSAGE("Get a hint?");
    case DO_ODDS:
        return MESSAGE("Show the odds?");
    case DO_REVIEW:
        return MESSAGE("Review this game now?");
    case DO_RETRY:
        return MESSAGE("Start this board again?");
    default:
        return NULL;
    }
}

/* The question for an action that throws a game away, or NULL for any other. */
static const char *discarding_question(Action action)
{
    switch (action) {
    case DO_PLAY:
    case DO_NEW:
        return MESSAGE("Start a new game?");
    case DO_RETRY:
        return MESSAGE("Start this board again?");
    case DO_QUIT:
        return MESSAGE("Exit?");
    default:
        return NULL;
    }
}

/* A loaded game that has not been started is still in its file, so nothing can be lost. */
bool confirm(Session *session, Action action)
{
    const Game *game = &session->game;
    const Language language = session->options.style.language;
    const char *discarding = discarding_question(action);
    const char *unranking = unranking_question(game, action);
    if (session->source == FROM_LINE || session->stage != GAME_STARTED || game_is_over(game))
        return true;
    if (discarding != NULL && game->board.opened > 0)
        return instant_ask(session, phrase(language, "%s The unfinished game will be lost.",
                                           translate(language, discarding)));
    if (unranking != NULL && session->ranking == RANKED)
        return instant_ask(session,
                           phrase(language, "%s This game will then not count for best times.",
                                  translate(language, unranking)));
    return true;
}
