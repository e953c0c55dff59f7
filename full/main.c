/* Minesweeper. Start reading here: the whole program is one loop, menu -> game -> settle screen.
 *
 * board.c makes the board and check.c has the rules. The folder play/ reads what the player types
 * and draws the screen, and solver/ finds hints; neither is needed to follow these three files. */
#include "files/scores.h"
#include "modes/modes.h"
#include "screens/advice.h"
#include "screens/dialogue.h"
#include "screens/levels.h"
#include "screens/prompt.h"

#include <stdio.h>

/* Asks until there is a game to play (true) or the player leaves (false). */
static bool menu(Session *session)
{
    show_menu(session);
    for (;;) {
        const Command command = ask_choice(session);
        if (command.action == DO_QUIT)
            return false;
        if (command.action == DO_PLAY || command.action == DO_NEW) {
            session_start(session, command);
            return true;
        }
        if (command.action == DO_LEVEL) {
            choose_level(session);
            show_menu(session);
        } else if (command.action == DO_SCORES) {
            scores_show(session->options.scores, session->options.language);
            show_menu(session);
        } else if (obey_at_menu(session, command)) {
            return true; /* undo has brought the last game back */
        }
    }
}

/* Takes commands until the game is won or lost (true) or the player leaves it (false).
 * obey() hands each move to check.c, and draws the board again if it changed. */
static bool game(Session *session)
{
    show_start(session);
    while (board_state(&session->game.board) == PLAYING) {
        const Command command = ask_move(session);
        if (command.action == DO_QUIT)
            return false;
        obey(session, command);
    }
    drop_late_moves(session);
    return true;
}

/* Shows the mines and how the game went. */
static void settle(Session *session)
{
    advice_settle(&session->screen, &session->game, &session->solver);
    if (session->ranked)
        keep_time(session);
}

static void play(Session *session)
{
    while (menu(session))
        if (game(session))
            settle(session);
}

int main(int argc, char **argv)
{
    static Session session; /* static: too large for the stack, which check() needs */
    if (session_open(&session, argc, argv)) {
        switch (session.options.mode) {
        case MODE_PLAY:
            play(&session);
            break;
        case MODE_BOT:
            bot(&session);
            break;
        case MODE_REPLAY:
            replay(&session);
            break;
        case MODE_DEAL:
            deal(&session);
            break;
        case MODE_AUTOPLAY:
            autoplay(&session);
            break;
        case MODE_HELP:
            say(session.options.language, MSG_USAGE);
            break;
        case MODE_VERSION:
            puts("minesweeper " VERSION);
            break;
        }
    }
    return (int)session_close(&session);
}
