/* --replay: showing the games in files move by move or, with --quiet, a line for each. */
#include "../files/playback.h"
#include "../files/writer.h"
#include "../screens/display.h"
#include "../screens/screens.h"
#include "modes.h"

#include <stdio.h>

static void show_moves(Session *session, Playback *playback)
{
    game_reset_work(playback->game);
    judge_start(&session->judge, &session->solver);
    judge_use_handout(&session->judge, playback->loaded);
    while (!ferror(stdout) && playback_next_move(playback)) {
        judge_move(&session->judge, playback->game, playback->found.move);
        fputs("\n> ", stdout);
        write_command(stdout, playback->found.move);
        display_game(&session->console, playback->game, session->screen.cursor, AS_SHOWN);
    }
}

static void replay_file(Session *session, const char *path, Game *game)
{
    const Options *options = &session->options;
    const Echo name = echo_name(path);
    Playback playback = {.path = path,
                         .language = options->style.language,
                         .loaded = session->stage == GAME_LOADED ? &session->game : NULL};
    if (!playback_open(&playback, &options->settings, game)) {
        session_set_status(session, STATUS_ERROR);
        return;
    }
    while (!ferror(stdout) && playback_next_game(&playback)) {
        if (options->quiet) {
            playback_finish_game(&playback);
        } else {
            say(playback.language, "\n%s, game %ld\n", name.text, playback.found.game_number);
            show_moves(session, &playback);
        }
        if (playback.broken || ferror(stdout))
            continue;
        playback_warn_of_wrong_board(&playback);
        if (options->quiet) {
            write_name(stdout, path);
            fputs(": ", stdout);
            display_summary(game);
        } else {
            settle_show(session, game, &session->judge.tally, NULL);
        }
    }
    session_set_status(session, playback_close(&playback));
}

void replay(Session *session)
{
    Game game = {0}; /* not session->game, which may hold the game of --load */
    for (int i = 0; i < session->options.file_count; i++)
        replay_file(session, session->options.files[i], &game);
    game_free(&game);
}
