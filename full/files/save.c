/* `save FILE`: writing the whole game at once, so that a failure leaves the old file as it was. */
#include "save.h"

#include "../input/line.h"
#include "overwrite.h"
#include "writer.h"

/* With "x", fopen() refuses a file that exists. The older C library of Windows lacks it. */
#ifdef _WIN32
#define CREATE_NEW "wb"
#else
#define CREATE_NEW "wbx"
#endif

enum { MAX_SPARE_NAME = MAX_LINE + 16 };

/* A full disk may show only when the file is closed. */
static bool write_and_close(FILE *stream, const Game *game)
{
    write_game(stream, game);
    const bool written = !ferror(stream);
    return fclose(stream) == 0 && written;
}

/* Finds an unused file name in the same folder, such as game.txt.1~. */
static void find_spare_name(const char *path, char spare[MAX_SPARE_NAME])
{
    int number = 1;
    do {
        snprintf(spare, MAX_SPARE_NAME, "%s.%d~", path, number++);
    } while (file_exists(spare));
}

/* On Windows, rename() fails if the new name exists. So there the old file is moved away first. */
static bool replace(const char *path, const char *fresh)
{
#ifdef _WIN32
    char old[MAX_SPARE_NAME];
    find_spare_name(path, old);
    if (rename(path, old) == 0) {
        const bool done = rename(fresh, path) == 0;
        if (done)
            remove(old);
        else
            rename(old, path);
        return done;
    }
#endif
    return rename(fresh, path) == 0;
}

/* An empty file has nothing to lose, and may be a device that must not be replaced. */
static bool save_in_place(const char *path, const Game *game, Problem *problem)
{
    FILE *stream = fopen(path, "wb");
    if (stream != NULL && write_and_close(stream, game))
        return true;
    fail_with_errno(problem, path);
    stream = fopen(path, "wb"); /* leave it empty, as it was */
    if (stream != NULL)
        fclose(stream);
    return false;
}

/* The game is written to a spare file, which is renamed only when it is complete. */
bool save_game(const char *path, bool loaded, const Game *game, Problem *problem)
{
    const FileKind kind = overwrite_check(path, REPLACE_FILE, loaded, &game->settings, problem);
    if (kind == FORBIDDEN)
        return false;
    if (kind == EMPTY_FILE)
        return save_in_place(path, game, problem);
    char spare[MAX_SPARE_NAME];
    find_spare_name(path, spare);
    FILE *stream = fopen(spare, CREATE_NEW);
    if (stream == NULL)
        return fail_with_errno(problem, path);
    if (write_and_close(stream, game) && replace(path, spare))
        return true;
    fail_with_errno(problem, path);
    remove(spare);
    return false;
}
