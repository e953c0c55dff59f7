/* Taking each game of a file as it comes: on its own board, with its `expect` lines checked, and
 * with any bad line but a title as an error. */
#include "playback.h"

#include <string.h>

enum { MAX_TITLE_LINES = 5 };

/* Passes on the cause that the file holds. Line 0 is the file as a whole. */
static void report(Playback *playback, long line, ExitStatus status)
{
    if (status > playback->status)
        playback->status = status;
    if (status == STATUS_ERROR) {
        playback->broken = true;
        playback->in_game = false;
    }
    if (!playback->silent && status == STATUS_DONE)
        print_file_note(playback->path, line, &playback->file->problem);
    else if (!playback->silent)
        print_file_error(playback->path, line, &playback->file->problem);
}

static bool set_up_game(Playback *playback)
{
    GameFile *file = playback->file;
    const Setup *setup = &file->setup;
    const Settings *settings = &setup->draft.settings;
    const bool has_layout = setup->layout.rows > 0;
    const bool goes_on = playback->loaded != NULL && !has_layout && setup->setting_line == 0;
    playback->random = !goes_on && !has_layout && !settings->has_seed;
    if (goes_on)
        return game_copy(file->game, playback->loaded, &file->problem);
    if (!has_layout && !settings_check(settings, &file->problem))
        return false;
    if (!setup->started)
        game_start(file->game, settings);
    if (file->game->board.laid) /* the marks before this layout were made on the loaded game */
        return fail(&file->problem, "a game has one layout, before its first opening move");
    return !has_layout || game_use_layout(file->game, &setup->layout, &file->problem);
}

static ExitStatus check_expect(GameFile *file)
{
    const State found = board_state(&file->game->board);
    if (!words_have_values(&file->words, 1, &file->problem))
        return STATUS_ERROR;
    const int expected = word_index(file->words.word[1], state_names, 3);
    if (expected < 0) {
        fail_on(&file->problem, "expect takes won, lost or playing, not \"%s\"",
                file->words.word[1]);
        return STATUS_ERROR;
    }
    if ((State)expected == found)
        return STATUS_DONE;
    if (file->now.end_line > 0)
        fail(&file->problem, "expected %s, found %s: line %ld ended the game",
             state_names[expected], state_names[found], file->now.end_line);
    else
        fail(&file->problem, "expected %s, found %s", state_names[expected], state_names[found]);
    return STATUS_EXPECT_FAILED;
}

/* A title begins with an unknown word. "opne 1 1" and "sede 7" are mistakes, but "ID: 7" is one. */
static bool is_title(const GameFile *file)
{
    const Words *words = &file->words;
    bool mistyped = (words->count == 2 || words->count == 3) && strchr(words->clean, ':') == NULL;
    for (int i = 1; mistyped && i < words->count; i++)
        mistyped = word_is_numeric(words->word[i]);
    return file->unknown_word && !mistyped && file->grid_likelihood == NOT_A_GRID;
}

static void take_bad_line(Playback *playback)
{
    GameFile *file = playback->file;
    if (!gamefile_has_content(file) && playback->titles < MAX_TITLE_LINES && is_title(file)) {
        playback->titles++;
        fail_on(&file->problem, "\"%s\" is taken as a title, and passed over", file->input.text);
        report(playback, file->line, STATUS_DONE);
    } else {
        gamefile_blame_notation(file);
        report(playback, file->line, STATUS_ERROR);
    }
}

bool playback_next_move(Playback *playback)
{
    GameFile *file = playback->file;
    while (playback->in_game) {
        const Found found = gamefile_next(file);
        const ExitStatus expected = found == FOUND_EXPECT ? check_expect(file) : STATUS_DONE;
        if (found == FOUND_MOVE)
            return true;
        if (found == FOUND_SETUP && !set_up_game(playback))
            report(playback, setup_line(&file->setup), STATUS_ERROR);
        else if (found == FOUND_BAD_LINE)
            take_bad_line(playback);
        else if (found == FOUND_FATAL_ERROR || found == FOUND_NO_GAME)
            report(playback, file->line, STATUS_ERROR);
        else if (found == FOUND_LATE_MOVE || expected != STATUS_DONE)
            report(playback, file->line, expected);
        else if (found == FOUND_END)
            playback->in_game = false;
        playback->expect_failed = playback->expect_failed || expected == STATUS_EXPECT_FAILED;
    }
    return false;
}

/* After an error, only a file with version lines can tell where its next game begins. */
bool playback_next_game(Playback *playback)
{
    while (playback->in_game)
        playback_next_move(playback);
    if ((playback->broken && !playback->file->versioned) || !gamefile_next_game(playback->file))
        return false;
    playback->in_game = true;
    playback->broken = false;
    return true;
}

bool playback_open(Playback *playback, const Settings *settings, Game *game)
{
    Problem problem = {.language = playback->language};
    playback->file = gamefile_open(playback->path, settings, game, &problem);
    if (playback->file == NULL && !playback->silent)
        print_file_error(playback->path, 0, &problem);
    if (playback->file != NULL && playback->loaded != NULL)
        playback->file->plain = playback->loaded->settings;
    return playback->file != NULL;
}

/* A result means little if the game was not on the board that the user has in mind. */
void playback_note_board(Playback *playback)
{
    Problem *note = &playback->file->problem;
    if (playback->random)
        fail(note, "there is no layout and no seed, so the board is a random one");
    else if (playback->loaded != NULL &&
             !game_is_on_board_of(playback->file->game, playback->loaded))
        fail(note, "this game brings another board than the loaded one");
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
        fail(&playback->file->problem, "the last game is whole, and is the one loaded");
        report(playback, 0, STATUS_DONE);
    }
    if (playback->status != STATUS_ERROR && game->move_count > 0)
        playback_note_board(playback);
    return playback_close(playback);
}
