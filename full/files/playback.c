/* Playing each game of a file on its own board, and checking its `expect` lines. Any line that
 * cannot be read is an error, except a title. */
#include "playback.h"

static void report(Playback *playback, long line, Phrase what, ExitStatus status)
{
    playback->last_report = (LineNote){line, what};
    playback->status = worse_status(playback->status, status);
    if (!playback->silent && status == STATUS_DONE)
        print_file_note(playback->language, playback->path, line, what);
    else if (!playback->silent)
        print_file_error(playback->path, line, what);
}

static void report_error(Playback *playback, long line)
{
    report(playback, line, cause_of(&playback->found.problem), STATUS_ERROR);
    playback->broken = true;
    playback->in_game = false;
}

static bool set_up_game(Playback *playback)
{
    const Setup *setup = &playback->found.setup;
    const Settings *settings = &setup->draft.settings;
    Game *game = playback->game;
    Problem *problem = &playback->found.problem;
    const bool has_layout = setup->layout.rows > 0;
    const bool continues_loaded = playback->loaded != NULL && !has_layout && !setup->has_settings;
    playback->random = !continues_loaded && !has_layout && !settings->has_seed;
    if (continues_loaded)
        return game_copy(game, playback->loaded, problem);
    if (!has_layout && !settings_check(settings, problem))
        return false;
    /* In a recording, a retry is a new game with the same layout. It has the same start. */
    const bool is_retry = playback->found.game_number > 1 && game->has_start &&
                          layout_is_on(&setup->layout, &game->board);
    const Cell start = game->first;
    if (!setup->started)
        game_start(game, settings);
    if (game->board.laid) /* the marks before this layout were made on the loaded game */
        return fail(
            problem,
            "a game may have only one layout, and it must come before the first opening move");
    if (is_retry)
        game_set_start(game, start);
    return !has_layout || game_use_layout(game, &setup->layout, problem);
}

static void check_expect(Playback *playback)
{
    const Finding *found = &playback->found;
    const State state = board_state(&playback->game->board);
    if (state == found->expected)
        return;
    const char *message = found->end_line > 0
                              ? MESSAGE("expected %s, found %s: line %ld ended the game")
                              : MESSAGE("expected %s, found %s");
    playback->expect_failed = true;
    report(playback, found->line,
           phrase(playback->language, message, state_names[found->expected], state_names[state],
                  found->end_line),
           STATUS_EXPECT_FAILED);
}

static void note_title(Playback *playback)
{
    const Echo title = echo(playback->found.text);
    report(playback, playback->found.line,
           phrase(playback->language, "\"%s\" was skipped as a title", title.text), STATUS_DONE);
}

bool playback_next_move(Playback *playback)
{
    while (playback->in_game) {
        const Found found = gamefile_next(playback->file);
        if (found == FOUND_MOVE)
            return true;
        if (found == FOUND_SETUP && !set_up_game(playback))
            report_error(playback, playback->found.setup.line);
        else if (found == FOUND_EXPECT)
            check_expect(playback);
        else if (found == FOUND_SKIPPED_LINE)
            note_title(playback);
        else if (found == FOUND_ERROR)
            report_error(playback, playback->found.line);
        else if (found == FOUND_LATE_MOVE)
            report(playback, playback->found.line, describe_late_move(&playback->found),
                   STATUS_DONE);
        else if (found == FOUND_END)
            playback->in_game = false;
    }
    return false;
}

void playback_finish_game(Playback *playback)
{
    while (playback->in_game)
        playback_next_move(playback);
}

/* After an error, only a file with version lines can tell where its next game begins. */
bool playback_next_game(Playback *playback)
{
    if (playback->broken && !playback->found.is_versioned)
        return false;
    if (!gamefile_next_game(playback->file))
        return false;
    playback->in_game = true;
    playback->broken = false;
    return true;
}

bool playback_open(Playback *playback, const Settings *settings, Game *game)
{
    playback->game = game;
    playback->found.problem.language = playback->language;
    playback->file =
        gamefile_open(playback->path, AS_GAMES, settings, playback->loaded, game, &playback->found);
    if (playback->file == NULL)
        report_error(playback, 0);
    return playback->file != NULL;
}

/* A result means little if the game was not on the board that the user expects. */
void playback_warn_of_wrong_board(Playback *playback)
{
    const Language language = playback->language;
    if (playback->random)
        report(
            playback, 0,
            phrase(language,
                   "there is no layout and no seed, so these moves were played on a random board"),
            STATUS_DONE);
    else if (playback->loaded != NULL && !game_is_on_board_of(playback->game, playback->loaded))
        report(playback, 0, phrase(language, "this game is not on the board that was loaded"),
               STATUS_DONE);
}

ExitStatus playback_close(Playback *playback)
{
    gamefile_close(playback->file);
    return playback->status;
}

ExitStatus playback_load(Playback *playback, const Settings *settings, Game *game)
{
    if (!playback_open(playback, settings, game))
        return STATUS_ERROR;
    while (playback_next_game(playback))
        playback_finish_game(playback);
    if (playback->status == STATUS_ERROR && !playback->broken) {
        playback->status = playback->expect_failed ? STATUS_EXPECT_FAILED : STATUS_DONE;
        report(
            playback, 0,
            phrase(playback->language, "the last game in the file has no error, so it was loaded"),
            STATUS_DONE);
    }
    if (playback->status != STATUS_ERROR && game->move_count > 0)
        playback_warn_of_wrong_board(playback);
    return playback_close(playback);
}
