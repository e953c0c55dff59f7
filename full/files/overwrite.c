/* Deciding whether `save` and --record may write to a file. */
#include "overwrite.h"

#include "../text/encoding.h"
#include "mbf.h"
#include "playback.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

bool file_exists(const char *path)
{
    FILE *stream = fopen(path, "rb");
    if (stream != NULL)
        fclose(stream);
    return stream != NULL;
}

/* Here, "-" is a file with that name, and not standard input. */
static Playback silent_playback(const char *path)
{
    return (Playback){.path = strcmp(path, "-") == 0 ? "./-" : path, .silent = true};
}

static bool holds_several_games(const char *path, const Settings *settings)
{
    Playback playback = silent_playback(path);
    Game game = {0};
    if (!playback_open(&playback, settings, &game))
        return false;
    playback_next_game(&playback);
    playback_finish_game(&playback);
    const bool has_second = playback_next_game(&playback);
    playback_close(&playback);
    game_free(&game);
    return has_second;
}

/* A shopping list with a line of dots can be read as a title and a layout, but it must not be
 * overwritten. So a file is nothing but games only if it reads to its end with no title and no
 * error, and has the version line or a layout with a mine. Adding to a file loses nothing, so for
 * that it is enough that the file begins with the version line. That line may have a title above
 * it, if the first game has no error. */
static bool may_write_to(const char *path, WriteKind how, const Settings *settings)
{
    Playback playback = silent_playback(path);
    const Finding *found = &playback.found;
    Game game = {0};
    if (!playback_open(&playback, settings, &game))
        return false;
    bool may_add = false;
    while (!may_add && playback.status != STATUS_ERROR && playback_next_game(&playback)) {
        playback_finish_game(&playback);
        may_add = how == ADD_TO_FILE && found->is_versioned &&
                  (found->skipped_lines == 0 || playback.status != STATUS_ERROR);
    }
    const bool has_version = found->is_versioned || found->game_number > 1;
    const bool is_games =
        playback.status != STATUS_ERROR && (has_version || layout_mines(&found->setup.layout) > 0);
    playback_close(&playback);
    game_free(&game);
    return may_add || (is_games && found->skipped_lines == 0);
}

static FileKind forbid(Problem *problem, const char *path, const char *why)
{
    fail_to_write(problem, path, why);
    return FORBIDDEN;
}

/* A recording that failed in its first line leaves such a file. */
static bool has_only_blank_lines(FILE *stream)
{
    int byte = getc(stream);
    while (isspace(byte))
        byte = getc(stream);
    return byte == EOF;
}

/* Reading a terminal or a pipe could wait for ever, so they are refused. fseek() detects them. */
static FileKind classify_file(FILE *stream, const char *path, WriteKind how, bool loaded,
                              const Settings *settings, Problem *problem)
{
    const char *not_games = MESSAGE("it is not a game file, or has other text too, so it was not "
                                    "changed; choose another name");
    int kept = EOF;
    if (fseek(stream, 0, SEEK_SET) != 0)
        return forbid(problem, path, not_games);
    if (has_only_blank_lines(stream))
        return EMPTY_FILE;
    if (how == REPLACE_FILE && holds_several_games(path, settings))
        return forbid(problem, path,
                      MESSAGE("it holds several games, which would be lost; choose another name"));
    if (!loaded && !may_write_to(path, how, settings))
        return forbid(problem, path, not_games);
    rewind(stream);
    return read_order_mark(stream, &kept) == BYTES ? GAME_FILE : UTF16_GAME_FILE;
}

/* Did fopen() fail because there is no such file? ENOENT is not part of ISO C. Where it is missing,
 * every failure is taken to mean that. */
static bool is_missing(void)
{
#ifdef ENOENT
    return errno == ENOENT;
#else
    return true;
#endif
}

FileKind overwrite_check(const char *path, WriteKind how, bool loaded, const Settings *settings,
                         Problem *problem)
{
    if (mbf_is_name(path))
        return forbid(
            problem, path,
            MESSAGE(".mbf and .abf are for Minesweeper X boards; choose a name such as game.txt"));
    FILE *stream = fopen(path, "r+b"); /* "+" so that a read-only file is found out now */
    if (stream == NULL && is_missing())
        return NO_FILE;
    if (stream == NULL) {
        fail_with_errno(problem, path);
        return FORBIDDEN;
    }
    const FileKind kind = classify_file(stream, path, how, loaded, settings, problem);
    fclose(stream);
    return kind;
}
