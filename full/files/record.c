/* --record: each game is appended to a file move by move, as it is played. */
#include "record.h"

#include "overwrite.h"
#include "writer.h"

void record_close(Recorder *recorder)
{
    if (recorder->stream != NULL)
        fclose(recorder->stream);
    recorder->stream = NULL;
}

static bool start_appending(Recorder *recorder, Problem *problem)
{
    recorder->stream = fopen(recorder->path, "ab");
    if (recorder->stream == NULL)
        return fail_with_errno(problem, recorder->path);
    setvbuf(recorder->stream, recorder->buffer, _IOFBF, sizeof recorder->buffer);
    return true;
}

bool record_open(Recorder *recorder, const char *path, RecordPace pace, bool loaded,
                 const Settings *settings, Problem *problem)
{
    const FileKind kind = overwrite_check(path, ADD_TO_FILE, loaded, settings, problem);
    if (kind == UTF16_GAME_FILE)
        return fail_to_write(problem, path, MESSAGE("it is in UTF-16; save it as UTF-8 first"));
    if (kind == FORBIDDEN)
        return false;
    recorder->first_path = path;
    snprintf(recorder->path, sizeof recorder->path, "%s", path);
    recorder->pace = pace;
    recorder->needs_line_end = kind == GAME_FILE;
    return start_appending(recorder, problem);
}

/* Returns -1 if the file cannot be opened or has no size. */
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
    recorder->size++;
    return size_of(path) != size;
}

/* Once a move has been flushed, it reaches the file even if the program is killed. Until then it
 * stays in the buffer, which is written in one piece. */
static bool flush(Recorder *recorder, const Game *game, Problem *problem)
{
    recorder->wrote_layout = game->board.laid;
    if (recorder->pace == WHOLE_GAMES && !game_is_over(game))
        return true;
    if (fflush(recorder->stream) == 0 && !ferror(recorder->stream)) {
        recorder->size = ftell(recorder->stream);
        return true;
    }
    fail_with_errno(problem, recorder->path);
    record_close(recorder);
    return false;
}

bool record_game(Recorder *recorder, const Game *game, Problem *problem)
{
    if (recorder->stream == NULL)
        return true;
    if (recorder->needs_line_end)
        putc('\n', recorder->stream);
    recorder->needs_line_end = false;
    write_game(recorder->stream, game);
    return flush(recorder, game, problem);
}

static bool move_to_new_file(Recorder *recorder, const Game *game, Problem *problem)
{
    int number = 2;
    record_close(recorder);
    do {
        snprintf(recorder->path, sizeof recorder->path, "%s.%d", recorder->first_path, number++);
    } while (file_exists(recorder->path));
    recorder->has_news = start_appending(recorder, problem) && record_game(recorder, game, problem);
    return recorder->has_news;
}

bool record_move(Recorder *recorder, const Game *game, Command move, Problem *problem)
{
    if (recorder->stream == NULL)
        return true;
    if (recorder->pace == EACH_MOVE && size_of(recorder->path) != recorder->size)
        return move_to_new_file(recorder, game, problem);
    if (game->board.laid && !recorder->wrote_layout)
        write_layout(recorder->stream, &game->board);
    write_command(recorder->stream, move);
    return flush(recorder, game, problem);
}

Phrase record_take_news(Recorder *recorder, Language language)
{
    const Echo name = echo_name(recorder->path);
    recorder->has_news = false;
    return phrase(language, "Another program has changed the recording, so it goes on in \"%s\".",
                  name.text);
}
