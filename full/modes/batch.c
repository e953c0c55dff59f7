#include "batch.h"

#include "../files/gamefile.h"
#include "../screens/advice.h"

#include <stdio.h>

static void show_moves(Session *session, GameFile *file, const Game *game)
{
    Command move;
    while (!ferror(stdout) && gamefile_next_move(file, &move)) {
        if (session->options.quiet)
            continue;
        fputs("\n> ", stdout);
        command_write(stdout, move);
        screen_game(&session->screen, game);
    }
}

static void replay_file(Session *session, const char *path, Game *game)
{
    const Options *options = &session->options;
    const Defaults defaults = {options->settings, session->loaded ? &session->game : NULL,
                               options->language};
    GameFile *file = gamefile_open(path, &defaults, game);
    for (long number = 1; file != NULL && !ferror(stdout) && gamefile_next_game(file); number++) {
        if (!options->quiet)
            say(options->language, MSG_REPLAY_GAME, path, number);
        show_moves(session, file, game);
        if (gamefile_failed(file) || ferror(stdout))
            break;
        if (options->quiet) {
            printf("%s: ", path);
            print_summary(game);
        } else {
            advice_settle(&session->screen, game, &session->solver);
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

/* Opens a cell, after taking off its flag. False, after a message, if that is refused. */
static bool open_cell(Session *session, Cell cell)
{
    const char shown = session->game.board.show[cell.row][cell.col];
    if (!is_closed(shown))
        return true;
    if ((shown != FLAG ||
         session_play(session, (Command){.action = DO_FLAG, .cell = cell}) == PLAYED) &&
        session_play(session, (Command){.action = DO_OPEN, .cell = cell}) == PLAYED)
        return true;
    session_fail(session);
    return false;
}

void deal(Session *session)
{
    const Cell centre = {(session->next.rows + 1) / 2, (session->next.cols + 1) / 2};
    for (long i = 0; i < session->options.games && !ferror(stdout); i++) {
        session_start(session, (Command){.action = DO_NEW});
        if (!open_cell(session, centre))
            return;
        write_game(stdout, &session->game);
    }
}

/* Opening every safe cell of one look at once reaches the same guesses as asking for one hint after
 * another would, since a safe cell stays safe. */
static bool play_out(Session *session, long long *guesses)
{
    const Game *game = &session->game;
    const CellList *moves = &session->solver.moves;
    while (!game_is_over(game)) {
        if (solver_moves(&session->solver, view_of(&game->board), game_protection(game)) > 0)
            ++*guesses;
        for (int i = 0; i < moves->count; i++)
            if (!open_cell(session, moves->cells[i]))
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
        if (!play_out(session, &guesses))
            return;
        won += board_state(&session->game.board) == WON;
        if (played % report_every == 0 && played < games && !session->options.quiet)
            fprintf(stderr, text(session->options.language, MSG_PROGRESS), played, games, won);
    }
    printf("games=%ld won=%ld guesses=%lld\n", games, won, guesses);
}
