/* What `save` and --record find at the name that they are given, and whether they may write there.
 */
#include "target.h"

#include "gamefile.h"
#include "mbf.h"

#include <errno.h>

static Target forbid(Problem *problem, const char *path, const char *why)
{
    fail_to_write(problem, path, why);
    return FORBIDDEN;
}

/* A terminal or a pipe cannot seek, and reading one would wait for ever. */
static Target look_inside(FILE *stream, const Settings *settings)
{
    if (fseek(stream, 0, SEEK_SET) != 0)
        return FORBIDDEN;
    const int first = getc(stream);
    if (first == EOF)
        return EMPTY_FILE;
    ungetc(first, stream);
    if (!gamefile_recognise(stream, settings))
        return FORBIDDEN;
    return first == 0xFF || first == 0xFE ? UTF16_GAME_FILE : GAME_FILE;
}

Target inspect(const char *path, const Settings *settings, Problem *problem)
{
    if (mbf_is_name(path))
        return forbid(problem, path,
                      MESSAGE("that ending is for Minesweeper X boards, and a game file is text"));
    FILE *stream = fopen(path, "r+b"); /* "+" so that a read-only file is found out now */
    if (stream == NULL && errno == ENOENT)
        return NO_FILE;
    if (stream == NULL) {
        fail_with_errno(problem, path);
        return FORBIDDEN;
    }
    const Target target = look_inside(stream, settings);
    fclose(stream);
    return target == FORBIDDEN
               ? forbid(problem, path, MESSAGE("it is not a game file, so it is left as it is"))
               : target;
}
