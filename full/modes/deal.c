/* --deal: printing boards to hand out, each with its first move. */
#include "../files/writer.h"
#include "../solver/hardsteps.h"
#include "modes.h"

#include <stdio.h>

enum { SEARCH_LIMIT = 50000000 }; /* the work that may go into finding one board */

static bool deal_next_seed(Session *session)
{
    session_start(session, (Command){.action = DO_NEW});
    return session_open_cell(session, game_centre(&session->game));
}

/* Skips the seeds whose boards are too easy. */
static bool deal_hard_board(Session *session, int *steps)
{
    Game *game = &session->game;
    Solver *solver = &session->solver;
    const int wanted = session->options.hard_steps;
    const long long earlier_work = solver->counter.work;
    long long work = 0; /* spent on the easy rules */
    long tried = 0;
    game_reset_work(game);
    for (; work + game->work + solver->counter.work - earlier_work <= SEARCH_LIMIT; tried++) {
        if (!deal_next_seed(session))
            return false;
        *steps = hard_steps(solver, &game->board, game->first);
        if (*steps >= wanted)
            return true;
        work += (*steps + 1LL) * game->board.rows * game->board.cols;
    }
    Problem problem = {.language = session->options.style.language};
    fail(&problem,
         "tried %ld boards, and none needs %d hard steps; ask for fewer hard steps, or for more "
         "mines",
         tried, wanted);
    session_fail(session, &problem);
    return false;
}

void deal(Session *session)
{
    const bool by_steps = session->options.hard_steps != ANY_STEPS;
    session->next.no_guess = session->next.no_guess || by_steps;
    for (long i = 0; i < session->options.games && !ferror(stdout); i++) {
        int steps = 0;
        const bool dealt = by_steps ? deal_hard_board(session, &steps) : deal_next_seed(session);
        if (!dealt)
            return;
        write_game(stdout, &session->game);
        if (by_steps)
            printf("# hard steps: %d\n", steps);
    }
}
