/* --deal: printing boards to hand out, each with its first move. */
#include "../files/writer.h"
#include "modes.h"

#include <stdio.h>

void deal(Session *session)
{

    for (long i = 0; i < session->options.games && !ferror(stdout); i++) {
        session_start(session, (Command){.action = DO_NEW});
        if (!session_open_cell(session, game_centre(&session->game)))
            return;
        write_game(stdout, &session->game);
    }
}
