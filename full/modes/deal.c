/* --deal: printing boards to hand out, each with its first move. */
#include "../files/writer.h"
#include "modes.h"

#include <stdio.h>

void deal(Session *session)
{
    const Cell centre = {(session->next.rows + 1) / 2, (session->next.cols + 1) / 2};
    for (long i = 0; i < session->options.games && !ferror(stdout); i++) {
        session_start(session, (Command){.action = DO_NEW});
        if (!session_open_cell(session, centre))
            return;
        write_game(stdout, &session->game);
    }
}
