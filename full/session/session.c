/* One run of the program: opening and closing it, starting games, and recording their moves. */
#include "session.h"

#include "../files/boardfile.h"
#include "../files/playback.h"
#include "../files/save.h"
#include "../files/scores.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MOST_GAMES_IN_A_RUN = 1000000 }; /* more than anyone plays by hand */

void session_set_status(Session *session, ExitStatus status)
{
    session->status = worse_status(session->status, status);
}

void session_warn(Session *session, Phrase warning)
{
    print_remark(warning);
    if (session->options.style.instant) /* there, standard error is seen only after the exit */
        notify(&session->console, as_sentence(session->options.style.language, warning));
}

void session_fail(Session *session, const Problem *problem)
{
    session_warn(session, cause_of(problem));
    session_set_status(session, STATUS_ERROR);
}

/* These signals would kill the program at a closed pipe or at a file size limit. When they are
 * ignored, the write fails instead, and that is reported like any other error. */
static void prefer_errors_to_signals(void)
{
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN);
#endif
}

static Screen fresh_screen(Cell cursor, Ranking told)
{
    return (Screen){.cursor = cursor, .told = told, .last = DO_NOTHING};
}

/* Later games get the settings of the loaded one, but always at least one mine. */
static void use_size_of_loaded_game(Session *session)
{
    Settings next = session->game.settings;
    if (next.mines == 0)
        next.mines = 1;
    if (game_has_seed(&session->game))
        next.seed++;
    if (next.rows * next.cols > 1)
        session->next = next;
    else
        session->next.seed = next.seed;
}

/* Call it once session->game has been loaded. `path` is its game file, or "" if it has none. */
static void finish_loading(Session *session, const char *path)
{
    snprintf(session->loaded_path, sizeof session->loaded_path, "%.*s", MAX_NAME - 1, path);
    game_hand_out(&session->game);
    use_size_of_loaded_game(session);
}

/* For --load or --board. `random` is left true if nothing says where the mines are. */
static bool load(Session *session, bool *random)
{
    const Options *options = &session->options;
    Playback playback = {.path = options->load, .language = options->style.language};
    if (options->load != NULL)
        session_set_status(session, playback_load(&playback, &options->settings, &session->game));
    else if (!boardfile_load(options->board, &options->settings, playback.language, &session->game))
        session_set_status(session, STATUS_ERROR);
    *random = playback.random;
    if (session->status == STATUS_ERROR)
        return false;
    if (options->style.instant)
        notify(&session->console, with_line_number(playback.language, &playback.last_report));
    /* "-" is standard input, and not the name of a file. */
    const bool has_game_file = options->load != NULL && strcmp(options->load, "-") != 0;
    finish_loading(session, has_game_file ? options->load : "");
    session->stage = GAME_LOADED;
    return true;
}

static bool was_loaded(const Session *session, const char *path)
{
    return strcmp(session->loaded_path, path) == 0;
}

static bool start_recording(Session *session, const char *path)
{
    Problem problem = {.language = session->options.style.language};
    const RecordPace pace = session->options.mode == MODE_AUTOPLAY ? WHOLE_GAMES : EACH_MOVE;
    if (record_open(&session->recorder, path, pace, was_loaded(session, path), &session->next,
                    &problem) &&
        (session->stage == NO_GAME || record_game(&session->recorder, &session->game, &problem)))
        return true;
    session_fail(session, &problem);
    return false;
}

bool session_open(Session *session, int argc, char **argv)
{
    const Options *options = &session->options;
    Problem problem = {.language = ENGLISH};
    prefer_errors_to_signals();
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ); /* a screen at a time, not a line: it flickers less */
    input_start(&session->input, stdin);
    if (!options_read(&session->options, argc, argv, &problem)) {
        session_fail(session, &problem);
        return false;
    }
    console_start(&session->console, options);
    session->events = (EventReader){.stream = stdin, .has_pauses = options->has_pauses};
    session->next = options->settings;
    if (options->mode == MODE_PLAY) /* the other modes judge each move at once, or not at all */
        game_keep_journal(&session->game);
    const bool loads = options->load != NULL || options->board != NULL;
    if (options->mode == MODE_PLAY && !options->settings.has_seed && !loads)
        session->ranking = RANKED;
    session->screen = fresh_screen((Cell){1, 1}, session->ranking);
    bool random = !options->settings.has_seed;
    if (loads && !load(session, &random))
        return false;
    if (options->mode == MODE_GRADE && random) {
        fail(&problem,
             "--grade needs the board that was handed out: give --load, --board or --seed");
        session_fail(session, &problem);
        return false;
    }
    return options->record == NULL || start_recording(session, options->record);
}

ExitStatus session_close(Session *session)
{
    Problem problem = {.language = session->options.style.language};
    if (!session_flush(session)) {
        fail(&problem, "cannot write to standard output");
        session_fail(session, &problem);
    }
    if (ferror(stdin) && session->status != STATUS_ERROR) {
        fail(&problem, "cannot read standard input");
        session_fail(session, &problem);
    }
    record_close(&session->recorder);
    game_free(&session->game);
    review_free(&session->review);
    solver_free(&session->solver);
    return session->status;
}

bool session_flush(Session *session)
{
    const Language language = session->options.style.language;
    if (session->recorder.has_news) /* a player has been told already, above the prompt */
        print_remark(record_take_news(&session->recorder, language));
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    session->ended = true;
    return false;
}

const Settings *session_next_settings(const Session *session)
{
    return session->stage == GAME_LOADED ? &session->game.settings : &session->next;
}

void session_unrank(Session *session)
{
    if (session->ranking == RANKED)
        session->ranking = GAME_UNRANKED;
}

static void start_fresh_game(Session *session, Command command)
{
    if (command.has_seed) { /* this board and those after it are known, as with --seed */
        session->next.seed = command.seed;
        session->ranking = RUN_UNRANKED;
    }
    game_start(&session->game, &session->next);
    session->next.seed++;
    if (session->ranking != RUN_UNRANKED) {
        session->ranking = session->screen.told = RANKED;
        session->timer = (Timer){.best = scores_best(session->options.scores, &session->next)};
    }
}

static void record_new_game(Session *session)
{
    Problem problem = {.language = session->options.style.language};
    if (!record_game(&session->recorder, &session->game, &problem))
        session_fail(session, &problem);
}

void session_start(Session *session, Command command)
{
    const bool continues_loaded = session->stage == GAME_LOADED && command.action == DO_PLAY;
    session->stage = GAME_STARTED;
    if (continues_loaded)
        return;
    if (command.action == DO_RETRY) {
        game_restart(&session->game);
        session_unrank(session);
    } else {
        start_fresh_game(session, command);
    }
    session->screen = fresh_screen((Cell){1, 1}, session->screen.told);
    record_new_game(session);
}

/* A recording that fails is reported, but the game goes on: it can still be saved. */
Outcome session_play(Session *session, Command command, Problem *problem)
{
    const Outcome outcome = game_play(&session->game, command, problem);
    if (outcome != PLAYED)
        return outcome;
    session->stage = GAME_STARTED;
    if (command.action == DO_UNDO)
        session_unrank(session);
    if (session->ranking == RANKED)
        timer_update(&session->timer, &session->game.board, time(NULL));
    if (!record_move(&session->recorder, &session->game, command, problem))
        session_fail(session, problem);
    return PLAYED;
}

bool session_save(Session *session, const char *path, Problem *problem)
{
    if (record_probe(&session->recorder, path))
        return fail_to_write(problem, path,
                             MESSAGE("--record is writing to that file; choose another name"));
    return save_game(path, was_loaded(session, path), &session->game, problem);
}

/* The player may look at the mines of a loaded game. So a ranked game must not get its seed. */
static void skip_seed_of_loaded_game(Session *session)
{
    const uint32_t seed = session->game.settings.seed;
    const uint32_t games_until_seed = seed - session->next.seed;
    if (session->ranking != RUN_UNRANKED && game_has_seed(&session->game) &&
        games_until_seed < MOST_GAMES_IN_A_RUN)
        session->next.seed = seed + 1;
}

bool session_load(Session *session, const char *path, LineNote *report)
{
    const Language language = session->options.style.language;
    Playback playback = {
        .path = strcmp(path, "-") == 0 ? "./-" : path, .language = language, .silent = true};
    Game game = {0};
    game_keep_journal(&game);
    const ExitStatus status = playback_load(&playback, &session->options.settings, &game);
    *report = playback.last_report;
    if (status == STATUS_ERROR) {
        game_free(&game);
        return false;
    }
    game_free(&session->game);
    session->game = game;

    /* Later games keep this run's own seeds, so that they can be ranked. */
    const Settings own = session->next;
    finish_loading(session, path);
    session->next.seed = own.seed;
    session->next.has_seed = own.has_seed;
    skip_seed_of_loaded_game(session);

    session->stage = GAME_STARTED;
    session_unrank(session);
    const Cell cursor = game.move_count > 0 ? game_last_move(&game).cell : (Cell){1, 1};
    session->screen = fresh_screen(cursor, session->ranking);
    record_new_game(session);
    return true;
}

bool session_open_cell(Session *session, Cell cell)
{
    Problem problem = {.language = session->options.style.language};
    const Board *board = &session->game.board;
    const char shown = board->show[cell.row][cell.col];
    const Command unmark = {.action = shown == FLAG ? DO_FLAG : DO_QUESTION, .cell = cell};
    if (!is_closed(shown))
        return true;
    if ((board_can_open(board, cell.row, cell.col) ||
         session_play(session, unmark, &problem) == PLAYED) &&
        session_play(session, (Command){.action = DO_OPEN, .cell = cell}, &problem) == PLAYED)
        return true;
    session_fail(session, &problem);
    return false;
}
