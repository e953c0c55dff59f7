/* --autoplay: the solver plays games by its own hints, and the wins are counted. */
#include "modes.h"

#include <stdio.h>

/* Each turn opens all the safe cells that the solver has found. That leads to the same guesses as
 * following one hint at a time, because a safe cell stays safe. */
static bool play_to_end(Session *session, long long *guesses)
{
    const Game *game = &session->game;
    const CellList *moves = &session->solver.moves;
    while (!game_is_over(game)) {
        if (solver_moves(&session->solver, game_view(game, &game->board)) > 0)
            ++*guesses;
        for (int i = 0; i < moves->count; i++)
            if (!session_open_cell(session, moves->cells[i]))
                return false;
    }
    return true;
}

void autoplay(Session *session)
{
    const long games = session->options.games;
    const long report_every = session->next.rows * session->next.cols <= 1000 ? 1000 : 100;
    long won = 0;
    long long guesses = 0;
    for (long played = 1; played <= games; played++) {
        session_start(session, (Command){.action = DO_PLAY});
        if (!play_to_end(session, &guesses))
            return;
        won += board_state(&session->game.board) == WON;
        if (played % report_every == 0 && played < games && !session->options.quiet)
            fprintf(
                stderr,
                translate(session->options.style.language, "%ld of %ld games played, %ld won\n"),
                played, games, won);
    }
    printf("games=%ld won=%ld guesses=%lld\n", games, won, guesses);
}
