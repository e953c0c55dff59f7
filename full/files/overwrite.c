/* What `save` and --record find at the name that they are given, and whether they may write there.
 */
#include "overwrite.h"

#include "../text/encoding.h"
#include "gamefile.h"
#include "mbf.h"

#include <errno.h>

static Existing forbid(Problem *problem, const char *path, const char *why)
{
    fail_to_write(problem, path, why);
    return FORBIDDEN;
}

/* A terminal or a pipe cannot seek, and reading one would wait for ever. */
static Existing look_inside(FILE *stream, bool loaded, const Settings *settings)
{
    if (fseek(stream, 0, SEEK_SET) != 0)
        return FORBIDDEN;
    const int first = getc(stream);
    if (first == EOF)
        return EMPTY_FILE;
    ungetc(first, stream);
    if (!loaded && !gamefile_recognise(stream, settings))
        return FORBIDDEN;
    rewind(stream);
    int kept = EOF;
    return read_order_mark(stream, &kept) == BYTES ? GAME_FILE : UTF16_GAME_FILE;
}

/* After a failed fopen(). The name is not ISO C; without it, any failure is taken to mean this. */
static bool is_missing(void)
{
#ifdef ENOENT
    return errno == ENOENT;
#else
    return true;
#endif
}

Existing overwrite_check(const char *path, bool loaded, const Settings *settings, Problem *problem)
{
    if (mbf_is_name(path))
        return forbid(problem, path,
                      MESSAGE("that ending is for Minesweeper X boards, and a game file is text"));
    FILE *stream = fopen(path, "r+b"); /* "+" so that a read-only file is found out now */
    if (stream == NULL && is_missing())
        return NO_FILE;
    if (stream == NULL) {
        fail_with_errno(problem, path);
        return FORBIDDEN;
    }
    const Existing existing = look_inside(stream, loaded, settings);
    fclose(stream);
    return existing == FORBIDDEN
               ? forbid(problem, path, MESSAGE("it is not a game file, so it is left as it is"))
               : existing;
}
