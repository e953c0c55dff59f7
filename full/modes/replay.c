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

/* A result means little if the game was not on the board that the user has in mind. */
static void note_board(const char *path, const Defaults *defaults, const Game *game, bool random)
{
    Problem note = {.language = defaults->language};
    if (random)
        fail(&note, "note: there is no layout and no seed, so the board is a random one");
    else if (defaults->game != NULL && !game_is_on_board_of(game, defaults->game))
        fail(&note, "note: this game brings another board than the loaded one");
    else
        return;
    complain_about(path, 0, &note);
}

static void replay_file(Session *session, const char *path, Game *game)
{
    const Options *options = &session->options;
    const Defaults defaults = {.settings = options->settings,
                               .game = session->stage == GAME_LOADED ? &session->game : NULL,
                               .language = options->style.language};
    const Echo name = echo_name(path);
    Problem problem = {.language = defaults.language};
    GameFile *file = gamefile_open(path, &defaults, game, &problem);
    if (file == NULL) {
        complain_about(path, 0, &problem);
        session_raise(session, STATUS_ERROR);
        return;
    }
    for (long number = 1; !ferror(stdout) && gamefile_next_game(file); number++) {
        if (!options->quiet)
            say(defaults.language, "\n%s, game %ld\n", name.text, number);
        show_moves(session, file, game);
        if (gamefile_reading(file)->health != WHOLE || ferror(stdout))
            continue;
        note_board(path, &defaults, game, gamefile_reading(file)->random);
        if (options->quiet) {
            write_name(stdout, path);
            fputs(": ", stdout);
            display_summary(game);
        } else {
            settle_show(&options->style, game, NULL, &session->solver);
        }
    }
    session_raise(session, gamefile_close(file));
}

void replay(Session *session)
{
    Game game = {0}; /* session->game may be the loaded one that each of these starts from */
    for (int i = 0; i < session->options.file_count; i++)
        replay_file(session, session->options.files[i], &game);
    game_free(&game);
}
