/* --record: each game is appended to a file move by move, as it is played. The text is gathered in
 * a piece, which is then written with one call, so that no other program can write into its middle.
 */
#include "record.h"

#include "overwrite.h"

/* OUT_OF_PLACE means that another program has written to the file during this game. */
typedef enum { WRITTEN, OUT_OF_PLACE, WRITE_FAILED } WriteResult;

/* ISO C cannot shorten a file. But blank lines mean nothing, and they need no new space. */
static void overwrite_with_blank_lines(FILE *stream, long start, long end)
{
    if (fseek(stream, start, SEEK_SET) != 0)
        return;
    for (long at = start; at < end; at++)
        putc('\n', stream);
    fflush(stream);
}

/* Of the first `count` bytes of the piece, how many can be kept? They must end with a whole move,
 * or with the whole start of a game. A layout without its first move is not kept. */
static int whole_part(const Recorder *recorder, int count)
{
    while (count > 0 && recorder->piece[count - 1] != '\n')
        count--;
    if (count > recorder->moves_start)
        return count;
    return count >= recorder->start_length ? recorder->start_length : 0;
}

/* Writes the piece, and then asks where it went. A full disk may cut "12 11" down to "12 1", and a
 * move that lands after another program's text would become part of that game. Such bytes are
 * blanked out. A new game may begin anywhere, and a device such as /dev/null has no places. */
static WriteResult write_piece(Recorder *recorder, Problem *problem)
{
    const int count = (int)fwrite(recorder->piece, 1, (size_t)recorder->length, recorder->stream);
    WriteResult result = count == recorder->length ? WRITTEN : WRITE_FAILED;
    if (result == WRITE_FAILED)
        fail_with_errno(problem, recorder->path);
    const long end = ftell(recorder->stream);
    const long start = end - count;
    const bool is_in_place = recorder->start_length > 0 || start == recorder->size || start < 0;
    if (result == WRITTEN && !is_in_place)
        result = OUT_OF_PLACE;
    if (result != WRITTEN && start >= 0)
        overwrite_with_blank_lines(recorder->eraser,
                                   is_in_place ? start + whole_part(recorder, count) : start, end);
    recorder->size = end;
    recorder->length = recorder->start_length = recorder->moves_start = 0;
    return result;
}

void record_close(Recorder *recorder)
{
    Problem ignored = {.language = ENGLISH};
    if (recorder->stream == NULL)
        return;
    if (recorder->length > 0) /* --autoplay has stopped in the middle of a game */
        write_piece(recorder, &ignored);
    fclose(recorder->stream);
    fclose(recorder->eraser);
    recorder->stream = NULL;
}

/* Both streams are opened now. Later the file may have been moved, and its name may belong to
 * another run's file. */
static bool start_appending(Recorder *recorder, Problem *problem)
{
    recorder->stream = fopen(recorder->path, "ab");
    if (recorder->stream == NULL)
        return fail_with_errno(problem, recorder->path);
    recorder->eraser = fopen(recorder->path, "r+b");
    if (recorder->eraser == NULL) {
        fail_with_errno(problem, recorder->path);
        fclose(recorder->stream);
        recorder->stream = NULL;
        return false;
    }
    /* With no buffer, fwrite() says how much has reached the file. */
    setvbuf(recorder->stream, NULL, _IONBF, 0);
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
bool record_probe(Recorder *recorder, const char *path)
{
    const long size = recorder->stream != NULL ? size_of(path) : -1;
    if (size < 0)
        return false;
    if (putc('\n', recorder->stream) != EOF)
        recorder->size++;
    return size_of(path) != size;
}

static WriteResult append_move(Recorder *recorder, Command move, Problem *problem)
{
    recorder->length += format_command(&recorder->piece[recorder->length], move);
    if (recorder->length >= FULL_PIECE)
        return write_piece(recorder, problem);
    return WRITTEN;
}

/* Once a move has been written, it reaches the file even if the program is killed. */
static WriteResult write_if_due(Recorder *recorder, const Game *game, Problem *problem)
{
    recorder->wrote_layout = game->board.laid;
    if (recorder->length == 0 || (recorder->pace == WHOLE_GAMES && !game_is_over(game)))
        return WRITTEN;
    return write_piece(recorder, problem);
}

static WriteResult append_game(Recorder *recorder, const Game *game, Problem *problem)
{
    WriteResult result = WRITTEN;
    if (recorder->needs_line_end)
        recorder->piece[recorder->length++] = '\n';
    recorder->needs_line_end = false;
    recorder->length += format_start(&recorder->piece[recorder->length], game);
    recorder->start_length = recorder->moves_start = recorder->length;
    for (int i = 0; i < game->move_count && result == WRITTEN; i++)
        result = append_move(recorder, command_of(game->moves[i]), problem);
    return result == WRITTEN ? write_if_due(recorder, game, problem) : result;
}

static WriteResult move_to_new_file(Recorder *recorder, const Game *game, Problem *problem)
{
    int number = 2;
    record_close(recorder);
    do {
        snprintf(recorder->path, sizeof recorder->path, "%s.%d", recorder->first_path, number++);
    } while (file_exists(recorder->path));
    const WriteResult result =
        start_appending(recorder, problem) ? append_game(recorder, game, problem) : WRITE_FAILED;
    recorder->has_news = result == WRITTEN;
    return result;
}

/* Returns false if the recording has stopped. */
static bool finish_writing(Recorder *recorder, const Game *game, WriteResult result,
                           Problem *problem)
{
    while (result == OUT_OF_PLACE)
        result = move_to_new_file(recorder, game, problem);
    if (result == WRITE_FAILED)
        record_close(recorder);
    return result == WRITTEN;
}

bool record_game(Recorder *recorder, const Game *game, Problem *problem)
{
    return recorder->stream == NULL ||
           finish_writing(recorder, game, append_game(recorder, game, problem), problem);
}

/* The size is looked at first, because the file may also have been removed or replaced. */
bool record_move(Recorder *recorder, const Game *game, Command move, Problem *problem)
{
    if (recorder->stream == NULL)
        return true;
    if (recorder->pace == EACH_MOVE && size_of(recorder->path) != recorder->size)
        return finish_writing(recorder, game, OUT_OF_PLACE, problem);
    if (game->board.laid && !recorder->wrote_layout) {
        recorder->length += format_layout(&recorder->piece[recorder->length], &game->board);
        recorder->moves_start = recorder->length;
    }
    WriteResult result = append_move(recorder, move, problem);
    if (result == WRITTEN)
        result = write_if_due(recorder, game, problem);
    return finish_writing(recorder, game, result, problem);
}

Phrase record_take_news(Recorder *recorder, Language language)
{
    const Echo name = echo_name(recorder->path);
    recorder->has_news = false;
    return phrase(language, "Another program has changed the recording, so it goes on in \"%s\".",
                  name.text);
}
