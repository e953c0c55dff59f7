/* --replay: showing the games in files move by move or, with --quiet, a line for each. */
#include "../files/gamefile.h"
#include "../files/writer.h"
#include "../screens/display.h"
#include "../screens/screens.h"
#include "modes.h"

#include <stdio.h>

static void show_moves(Session *session, GameFile *file, const Game *game)
{
    Command move;
    while (!ferror(stdout) && gamefile_next_move(file, &move)) {
        if (session->options.quiet)
            continue;
        fputs("\n> ", stdout);
        write_command(stdout, move);
        display_game(&session->options.style, game, &session->screen);
    }
}

static void replay_file(Session *session, const char *path, Game *game)
{
    const Options *options = &session->options;
    const Defaults defaults = {options->settings,
                               session->stage == GAME_LOADED ? &session->game : NULL,
                               options->style.language};
    GameFile *file = gamefile_open(path, &defaults, game);
    for (long number = 1; file != NULL && !ferror(stdout) && gamefile_next_game(file); number++) {
        if (!options->quiet)
            say(options->style.language, "\n%s, game %ld\n", path, number);
        show_moves(session, file, game);
        if (gamefile_failed(file) || ferror(stdout))
            break;
        if (options->quiet) {
            printf("%s: ", path);
            display_summary(game);
        } else {
            settle_show(&options->style, game, NULL, &session->solver);
        }
    }
    session_raise(session, file != NULL ? gamefile_close(file) : STATUS_ERROR);
}

void replay(Session *session)
{
    Game game = {0}; /* session->game may be the loaded one that each of these starts from */
    for (int i = 0; i < session->options.file_count; i++)
        replay_file(session, session->options.files[i], &game);
    game_free(&game);
}
