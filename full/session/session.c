/* One run of the program: opening and closing it, starting games, and recording their moves. */
#include "session.h"

#include "../files/gamefile.h"
#include "../files/save.h"
#include "../files/scores.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>

void session_raise(Session *session, ExitStatus status)
{
    if (status > session->status)
        session->status = status;
}

void session_fail(Session *session)
{
    complain(&session->problem);
    session_raise(session, STATUS_ERROR);
}

/* Left alone, these signals would kill the program at a closed pipe or a file size limit. Ignored,
 * they become failed writes, which are reported like any other. */
static void prefer_errors_to_signals(void)
{
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN);
#endif
}

/* Later games are fresh ones like the loaded one, though with a mine even if it has none. */
static void follow_loaded_game(Session *session)
{
    Settings next = session->game.settings;
    if (next.mines == 0)
        next.mines = 1;
    if (next.has_seed)
        next.seed++;
    if (next.rows * next.cols > 1)
        session->next = next;
    else
        session->next.seed = next.seed;
}

static bool load(Session *session, const char *path)
{
    const Defaults defaults = {session->options.settings, NULL, session->options.language};
    session_raise(session, gamefile_load(path, &defaults, &session->game));
    if (session->status == STATUS_ERROR)
        return false;
    session->has_game = session->loaded = true;
    follow_loaded_game(session);
    return true;
}

static bool start_recording(Session *session, const char *path)
{
    if (record_open(&session->recorder, path, &session->next, &session->problem) &&
        (!session->loaded || record_game(&session->recorder, &session->game, &session->problem)))
        return true;
    session_fail(session);
    return false;
}

bool session_open(Session *session, int argc, char **argv)
{
    const Options *options = &session->options;
    prefer_errors_to_signals();
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ); /* a screen at a time, not a line: it flickers less */
    input_start(&session->input, stdin);
    if (!options_read(&session->options, argc, argv, &session->problem)) {
        session_fail(session);
        return false;
    }
    const bool person = options->mode == MODE_PLAY;
    session->next = options->settings;
    session->ranking = person && !options->settings.has_seed && options->load == NULL;
    session->screen.language = options->language;
    session->screen.color = options->color;
    session->screen.in_place = person && options->instant;
    if (person && options->keys)
        session->screen.cursor = (Cell){1, 1};
    return (options->load == NULL || load(session, options->load)) &&
           (options->record == NULL || start_recording(session, options->record));
}

ExitStatus session_close(Session *session)
{
    if (!session_flush(session)) {
        fail(&session->problem, "cannot write to standard output");
        session_fail(session);
    }
    if (ferror(stdin) && session->options.mode != MODE_REPLAY) {
        fail(&session->problem, "cannot read standard input");
        session_fail(session);
    }
    record_close(&session->recorder);
    game_free(&session->game);
    solver_free(&session->solver);
    return session->status;
}

bool session_flush(Session *session)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    session->ended = true;
    return false;
}

const Settings *session_coming(const Session *session)
{
    return session->loaded ? &session->game.settings : &session->next;
}

void session_start(Session *session, Command command)
{
    const bool resume = session->loaded && command.action == DO_PLAY;
    session->loaded = false;
    if (resume)
        return;
    if (command.has_seed) { /* a chosen seed is a known board, as with --seed */
        session->next.seed = command.seed;
        session->ranking = false;
    }
    game_start(&session->game, &session->next);
    session->next.seed++;
    session->has_game = true;
    session->ranked = session->ranking;
    session->timer = (Timer){.best = NO_TIME};
    if (session->ranked)
        session->timer.best = scores_best(session->options.scores, &session->game.settings);
    session->screen.peeking = false;
    if (session->screen.cursor.row > 0)
        session->screen.cursor = (Cell){1, 1};
    if (!record_game(&session->recorder, &session->game, &session->problem))
        session_fail(session);
}

/* A recording that fails is reported, but the game goes on: it can still be saved. */
Outcome session_play(Session *session, Command command)
{
    const Outcome outcome = game_play(&session->game, command, &session->problem);
    if (outcome != PLAYED)
        return outcome;
    session->loaded = false;
    if (session->ranked)
        timer_update(&session->timer, &session->game.board, time(NULL));
    if (!record_move(&session->recorder, &session->game, command, &session->problem))
        session_fail(session);
    return PLAYED;
}

bool session_save(Session *session, const char *path)
{
    Problem *problem = &session->problem;
    if (record_goes_to(&session->recorder, path))
        return fail_to_write(problem, path,
                             translate(problem->language, "games are being recorded there"));
    return save_game(path, &session->game, problem);
}

/* Opens a cell, after taking off its flag. False, after a message, if that is refused. */
bool session_open_cell(Session *session, Cell cell)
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
