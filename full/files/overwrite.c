/* Deciding whether `save` and --record may write to a file. */
#include "overwrite.h"

#include "../text/encoding.h"
#include "mbf.h"
#include "playback.h"

#include <errno.h>
#include <string.h>

static FileKind refuse_to_write(Problem *problem, const char *path, const char *why)
{
    fail_to_write(problem, path, why);
    return FORBIDDEN;
}

/* This rule is stricter than the one for reading. A shopping list with a line of dots can be read
 * as a title and a layout, but it must not be overwritten. So a game file has the version line, or
 * else it has no title and begins with a whole game whose layout has a mine. */
static bool is_game_file(const char *path, const Settings *settings)
{
    Playback playback = {.path = strcmp(path, "-") == 0 ? "./-" : path, .silent = true};
    Game game = {0};
    if (!playback_open(&playback, settings, &game))
        return false;
    for (bool more = playback_next_game(&playback); more && !gamefile_is_versioned(playback.file);)
        more = playback_next_move(&playback);
    const bool is_plain_layout = !playback.broken && playback.title_lines == 0 &&
                                 layout_mines(&gamefile_setup(playback.file)->layout) > 0;
    /* A second game can only begin with the version line. */
    const bool is_game =
        is_plain_layout || gamefile_is_versioned(playback.file) || playback_next_game(&playback);
    playback_close(&playback);
    game_free(&game);
    return is_game;
}

/* Reading a terminal or a pipe could wait for ever, so they are refused. fseek() detects them. */
static FileKind classify_file(FILE *stream, const char *path, bool loaded, const Settings *settings)
{
    int kept = EOF;
    if (fseek(stream, 0, SEEK_SET) != 0)
        return FORBIDDEN;
    if (getc(stream) == EOF)
        return EMPTY_FILE;
    if (!loaded && !is_game_file(path, settings))
        return FORBIDDEN;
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

FileKind overwrite_check(const char *path, bool loaded, const Settings *settings, Problem *problem)
{
    if (mbf_is_name(path))
        return refuse_to_write(
            problem, path,
            MESSAGE(".mbf and .abf are for Minesweeper X boards; choose a name such as game.txt"));
    FILE *stream = fopen(path, "r+b"); /* "+" so that a read-only file is found out now */
    if (stream == NULL && is_missing())
        return NO_FILE;
    if (stream == NULL) {
        fail_with_errno(problem, path);
        return FORBIDDEN;
    }
    const FileKind kind = classify_file(stream, path, loaded, settings);
    fclose(stream);
    return kind == FORBIDDEN
               ? refuse_to_write(
                     problem, path,
                     MESSAGE("it is not a game file, so it was not changed; choose another name"))
               : kind;
}
