/* Playing each game of a file on its own board, and checking its `expect` lines. Any line that
 * cannot be read is an error, except a title. */
#include "playback.h"

#include <string.h>

enum { MAX_TITLE_LINES = 5 };

/* Reports the cause that is in playback->found. Line 0 is the file as a whole. */
static void report(Playback *playback, long line, ExitStatus status)
{
    const Problem *problem = &playback->found.problem;
    playback->last_report = (LineNote){line, *problem};
    playback->status = worse_status(playback->status, status);
    playback->expect_failed = playback->expect_failed || status == STATUS_EXPECT_FAILED;
    if (status == STATUS_ERROR) {
        playback->broken = true;
        playback->in_game = false;
    }
    if (!playback->silent && status == STATUS_DONE)
        print_file_note(playback->path, line, problem);
    else if (!playback->silent)
        print_file_error(playback->path, line, problem);
}

static bool set_up_game(Playback *playback)
{
    const Setup *setup = gamefile_setup(playback->file);
    const Settings *settings = &setup->draft.settings;
    Game *game = playback->game;
    Problem *problem = &playback->found.problem;
    const bool has_layout = setup->layout.rows > 0;
    const bool continues_loaded =
        playback->loaded != NULL && !has_layout && setup->setting_line == 0;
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
    Finding *found = &playback->found;
    const char *actual = state_names[board_state(&playback->game->board)];
    if (!words_have_values(found->words, 1, &found->problem)) {
        report(playback, found->line, STATUS_ERROR);
        return;
    }
    const char *expected = found->words->word[1];
    if (word_index(expected, state_names, 3) < 0) {
        fail_on(&found->problem, "expect must be followed by won, lost or playing, not \"%s\"",
                expected);
        report(playback, found->line, STATUS_ERROR);
    } else if (strcmp(expected, actual) != 0) {
        if (found->end_line > 0)
            fail(&found->problem, "expected %s, found %s: line %ld ended the game", expected,
                 actual, found->end_line);
        else
            fail(&found->problem, "expected %s, found %s", expected, actual);
        report(playback, found->line, STATUS_EXPECT_FAILED);
    }
}

static void skip_title_or_fail(Playback *playback)
{
    Finding *found = &playback->found;
    if (found->may_be_title && !gamefile_has_content(playback->file) &&
        playback->title_lines < MAX_TITLE_LINES) {
        playback->title_lines++;
        fail_on(&found->problem, "\"%s\" was skipped as a title", found->text);
        report(playback, found->line, STATUS_DONE);
        return;
    }
    if (gamefile_look_for_grid(playback->file) != NOT_A_GRID)
        suggest_board_option(&found->problem);
    report(playback, found->line, STATUS_ERROR);
}

bool playback_next_move(Playback *playback)
{
    while (playback->in_game) {
        const Found found = gamefile_next(playback->file);
        if (found == FOUND_MOVE)
            return true;
        if (found == FOUND_SETUP && !set_up_game(playback))
            report(playback, setup_line(gamefile_setup(playback->file)), STATUS_ERROR);
        else if (found == FOUND_EXPECT)
            check_expect(playback);
        else if (found == FOUND_BAD_LINE)
            skip_title_or_fail(playback);
        else if (found == FOUND_REFUSED_MOVE || found == FOUND_FATAL_ERROR ||
                 found == FOUND_NO_GAME)
            report(playback, playback->found.line, STATUS_ERROR);
        else if (found == FOUND_LATE_MOVE)
            report(playback, playback->found.line, STATUS_DONE);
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
    playback_finish_game(playback);
    if (playback->broken && !gamefile_is_versioned(playback->file))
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
    playback->file = gamefile_open(playback->path, settings, game, &playback->found);
    if (playback->file == NULL)
        report(playback, 0, STATUS_ERROR);
    else if (playback->loaded != NULL)
        gamefile_set_size(playback->file, &playback->loaded->settings, false);
    return playback->file != NULL;
}

/* A result means little if the game was not on the board that the user expects. */
void playback_warn_of_wrong_board(Playback *playback)
{
    Problem *note = &playback->found.problem;
    if (playback->random)
        fail(note, "there is no layout and no seed, so these moves were played on a random board");
    else if (playback->loaded != NULL && !game_is_on_board_of(playback->game, playback->loaded))
        fail(note, "this game is not on the board that was loaded");
    else
        return;
    report(playback, 0, STATUS_DONE);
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
    for (bool more = true; more;)
        more = playback_next_game(playback);
    if (playback->status == STATUS_ERROR && !playback->broken) {
        playback->status = playback->expect_failed ? STATUS_EXPECT_FAILED : STATUS_DONE;
        fail(&playback->found.problem, "the last game in the file has no error, so it was loaded");
        report(playback, 0, STATUS_DONE);
    }
    if (playback->status != STATUS_ERROR && game->move_count > 0)
        playback_warn_of_wrong_board(playback);
    return playback_close(playback);
}
