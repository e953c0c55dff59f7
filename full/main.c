/* The full game, ./minesweeper. It is the same loop as the classic game's, menu -> game -> settle
 * screen, on the same board.c and check.c. docs/code.md follows a move through its folders. */
#include "modes/modes.h"
#include "screens/help.h"
#include "screens/screens.h"

#include <stdio.h>

#ifdef __MINGW32__
/* cmd.exe does not expand *.txt. This tells the MinGW library to do it. */
int _dowildcard = -1; /* NOLINT: the library chose this name */
#endif

static void play(Session *session)
{
    while (menu_screen(session))
        if (game_screen(session))
            settle_screen(session);
    if (session->options.style.instant && !session->ended)
        putchar('\n'); /* after the buttons */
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
        case MODE_MATCH:
            match(&session);
            break;
        case MODE_GRADE:
            grade(&session);
            break;
        case MODE_REVIEW:
            review_files(&session);
            break;
        case MODE_REPLAY:
            replay(&session);
            break;
        case MODE_ANALYSE:
            analyse(&session);
            break;
        case MODE_DEAL:
            deal(&session);
            break;
        case MODE_AUTOPLAY:
            autoplay(&session);
            break;
        case MODE_HELP:
            help_options(session.options.style.language);
            break;
        case MODE_VERSION:
            puts("minesweeper " VERSION);
            break;
        }
    }
    return (int)session_close(&session);
}
