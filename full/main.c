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
            say(session.options.language,
                "Usage: minesweeper [OPTION]...\n"
                "\n"
                "The board\n"
                "  --level NAME            beginner (default), intermediate or expert\n"
                "  --rows R  --cols C  --mines M     a custom size, up to 100x100\n"
                "  --seed N                0 to 4294967295: one seed, one board, everywhere\n"
                "  --first open|safe|any   what the first move keeps free of mines (default open)\n"
                "  --no-guess              only boards that logic can clear\n"
                "Playing\n"
                "  --keys                  play with a cursor; keys arrive after Enter\n"
                "  --instant               --keys for a terminal set up by \"make keys\"\n"
                "  --color                 use colour\n"
                "  --lang en|zh            English or Chinese (default: from the locale)\n"
                "  --scores FILE           where best times are kept\n"
                "Files and scripts\n"
                "  --load FILE             go on with the file's last game\n"
                "  --record FILE           append every game to FILE as it is played\n"
                "  --replay FILE...        show the games in the files (- is standard input)\n"
                "  --quiet                 with --replay, one line a game\n"
                "  --bot                   one line of reply to each command, for programs\n"
                "  --deal N                print N games, each a layout and its first move\n"
                "  --autoplay N            let the solver play N games\n"
                "  --help  --version\n"
                "\n"
                "Exit status: 0 done, 1 an expect failed, 2 a bad option, file or output.\n");
            break;
        case MODE_VERSION:
            puts("minesweeper " VERSION);
            break;
        }
    }
    return (int)session_close(&session);
}
