/* Telling the player, once, that a game has stopped counting for best times. */
#include "ranking.h"

#include "../text/wrap.h"

static bool has_ranking_stopped(const Session *session)
{
    const Ranking told = session->screen.told;
    return session->ranking != told && session->ranking != RANKED && told != RUN_UNRANKED;
}

void tell_ranking(Session *session)
{
    if (has_ranking_stopped(session))
        notify(&session->console,
               phrase(session->options.style.language,
                      session->ranking == GAME_UNRANKED
                          ? "This game no longer counts for best times."
                          : "You chose a seed, so no game counts for best times until you exit."));
    session->screen.told = session->ranking;
}

int lines_for_answer(const Session *session)
{
    return SCREEN_HEIGHT - (has_ranking_stopped(session) ? 2 : 1);
}
