/* With "x", fopen() refuses a file that exists. The older C library of Windows lacks it. */
#include "save.h"

#include "gamefile.h"
#include "layout.h"

#include <errno.h>
#include <inttypes.h>

#ifdef _WIN32
#define CREATE_NEW "wb"
#else
#define CREATE_NEW "wbx"
#endif

enum { MAX_SPARE_NAME = MAX_LINE + 16 };

/* What is at a path before anything is written there. */
typedef enum { NO_FILE, EMPTY_FILE, GAME_FILE, UTF16_GAME_FILE, FORBIDDEN } Target;

static void write_layout(FILE *stream, const Board *board)
{
    for (int row = 1; row <= board->rows; row++) {
        char line[COLS + 1];
        for (int col = 1; col <= board->cols; col++)
            line[col - 1] = board->mine[row][col] == MINE ? '*' : '.';
        line[board->cols] = '\n';
        fwrite(line, 1, (size_t)board->cols + 1, stream);
    }
}

void write_game(FILE *stream, const Game *game)
{
    const Settings *settings = &game->settings;
    fprintf(stream, "minesweeper %d\n", GAME_FILE_VERSION);
    if (!game->board.laid)
        fprintf(stream, "rows %d\ncols %d\nmines %d\n", settings->rows, settings->cols,
                settings->mines);
    if (settings->has_seed)
        fprintf(stream, "seed %" PRIu32 "\n", settings->seed);
    fprintf(stream, "first %s\n%s", rule_names[settings_rule(settings)],
            settings->no_guess ? "no-guess\n" : "");
    if (game->board.laid)
        write_layout(stream, &game->board);
    for (int i = 0; i < game->move_count; i++)
        command_write(stream, game_move(game, i));
}

static bool fail_with_errno(Problem *problem, const char *path)
{
    return fail_to_write(problem, path, error_text(problem->language, errno));
}

static Target forbid(Problem *problem, const char *path, Message why)
{
    fail_to_write(problem, path, text(problem->language, why));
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

static Target inspect(const char *path, const Settings *settings, Problem *problem)
{
    if (layout_is_mbf(path))
        return forbid(problem, path, MSG_IS_MBF);
    FILE *stream = fopen(path, "r+b"); /* "+" so that a read-only file is found out now */
    if (stream == NULL && errno == ENOENT)
        return NO_FILE;
    if (stream == NULL) {
        fail_with_errno(problem, path);
        return FORBIDDEN;
    }
    const Target target = look_inside(stream, settings);
    fclose(stream);
    return target == FORBIDDEN ? forbid(problem, path, MSG_NOT_GAME_FILE) : target;
}

/* A full disk may show only when the file is closed. */
static bool write_and_close(FILE *stream, const Game *game)
{
    write_game(stream, game);
    const bool written = !ferror(stream);
    return fclose(stream) == 0 && written;
}

/* Makes up a name beside `path` that no file has. */
static void find_spare_name(const char *path, char spare[MAX_SPARE_NAME])
{
    for (int i = 1;; i++) {
        snprintf(spare, MAX_SPARE_NAME, "%s.%d~", path, i);
        FILE *taken = fopen(spare, "rb");
        if (taken == NULL)
            return;
        fclose(taken);
    }
}

/* Windows will not rename onto a file that exists, so there the old one steps aside first. */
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

/* The game is written under a spare name and renamed only when it is whole. */
bool save_game(const char *path, const Game *game, Problem *problem)
{
    const Target target = inspect(path, &game->settings, problem);
    if (target == FORBIDDEN)
        return false;
    if (target == EMPTY_FILE)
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

void record_close(Recorder *recorder)
{
    if (recorder->stream != NULL)
        fclose(recorder->stream);
    recorder->stream = NULL;
}

bool record_open(Recorder *recorder, const char *path, const Settings *settings, Problem *problem)
{
    Target target = inspect(path, settings, problem);
    if (target == UTF16_GAME_FILE)
        target = forbid(problem, path, MSG_IS_UTF16);
    if (target == FORBIDDEN)
        return false;
    recorder->path = path;
    recorder->stream = fopen(path, "ab");
    if (recorder->stream == NULL)
        return fail_with_errno(problem, path);
    setvbuf(recorder->stream, recorder->buffer, _IOFBF, sizeof recorder->buffer);
    if (target == GAME_FILE)
        putc('\n', recorder->stream); /* in case its last line has no end */
    return true;
}

/* -1 if it has none. */
static long size_of(const char *path)
{
    FILE *stream = fopen(path, "r+b");
    if (stream == NULL)
        return -1;
    const long size = fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1;
    fclose(stream);
    return size;
}

/* One file can have many names, and ISO C cannot compare them. So this adds a blank line to the
 * recording, and looks whether the file at `path` has grown. */
bool record_goes_to(Recorder *recorder, const char *path)
{
    const long size = recorder->stream != NULL ? size_of(path) : -1;
    if (size < 0)
        return false;
    putc('\n', recorder->stream);
    fflush(recorder->stream);
    return size_of(path) != size;
}

/* What has been flushed belongs to the system, and outlives a kill. */
static bool flush(Recorder *recorder, const Game *game, Problem *problem)
{
    recorder->wrote_layout = game->board.laid;
    if (fflush(recorder->stream) == 0 && !ferror(recorder->stream))
        return true;
    fail_with_errno(problem, recorder->path);
    record_close(recorder);
    return false;
}

bool record_game(Recorder *recorder, const Game *game, Problem *problem)
{
    if (recorder->stream == NULL)
        return true;
    write_game(recorder->stream, game);
    return flush(recorder, game, problem);
}

bool record_move(Recorder *recorder, const Game *game, Command move, Problem *problem)
{
    if (recorder->stream == NULL)
        return true;
    if (game->board.laid && !recorder->wrote_layout)
        write_layout(recorder->stream, &game->board);
    command_write(recorder->stream, move);
    return flush(recorder, game, problem);
}
