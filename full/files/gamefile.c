/* Reading a game file line by line, and playing its moves as they come. */
#include "gamefile.h"

#include "../input/draft.h"
#include "../input/parser.h"
#include "layout.h"
#include "mbf.h"
#include "writer.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Draft draft;
    long setting_line; /* the latest line with a setting, or 0 */
    long layout_line;  /* the latest row of a layout not yet in use, or 0 */
    long end_line;     /* the line that ended the game, or 0 */
    bool has_content, started, has_quit, noted, finished;
} Progress;

struct GameFile {
    const char *path; /* NULL to print nothing */
    Defaults defaults;
    Game *game;
    ExitStatus status;
    Problem problem;
    bool more;       /* is there another game? */
    bool has_header; /* has any line said "minesweeper 1"? */
    long row_line;   /* the line of the latest commands */
    Progress now;
    Layout layout;
    Input input;
    Words words;
    Commands commands;
};

/* Prints the cause that file->problem holds. Line 0 is the file as a whole. */
static void report(GameFile *file, long line, ExitStatus status)
{
    if (status > file->status)
        file->status = status;
    if (file->path == NULL)
        return;
    fflush(stdout);
    if (line > 0)
        fprintf(stderr, "%s:%ld: %s\n", file->path, line, file->problem.cause);
    else
        fprintf(stderr, "%s: %s\n", file->path, file->problem.cause);
}

/* Ends the reading with an error, unless one has ended it already. */
static bool stop(GameFile *file, long line)
{
    if (!gamefile_failed(file))
        report(file, line, STATUS_ERROR);
    file->now.finished = true;
    file->more = false;
    return false;
}

static bool use_layout(GameFile *file)
{
    Progress *now = &file->now;
    if (!now->started)
        game_start(file->game, &now->draft.settings);
    file->game->settings.has_seed = now->draft.settings.has_seed;
    const bool good = game_use_layout(file->game, &file->layout, &file->problem) ||
                      stop(file, file->input.number > 0 ? now->layout_line : 0);
    now->layout_line = file->layout.rows = 0;
    return good;
}

/* Brings the game up to date with the settings and the layout read so far. */
static bool get_ready(GameFile *file)
{
    Progress *now = &file->now;
    bool good = true;
    if (now->layout_line > 0)
        good = use_layout(file);
    else if (now->started)
        return true;
    else if (now->setting_line == 0 && file->defaults.game != NULL)
        good = game_copy(file->game, file->defaults.game, &file->problem);
    else if (settings_check(&now->draft.settings, &file->problem))
        game_start(file->game, &now->draft.settings);
    else
        good = stop(file, now->setting_line);
    now->started = true;
    return good;
}

static bool finish_game(GameFile *file)
{
    file->now.finished = true;
    if (!commands_complete(&file->commands, &file->problem))
        return stop(file, file->row_line);
    return get_ready(file);
}

/* Checks that a line has just its first word and `values` more. */
static bool has_values(GameFile *file, int values)
{
    const Words *words = &file->words;
    if (words->count > values + 1)
        return fail_on(&file->problem, "\"%s\" is one word too many", words->word[values + 1]);
    return words->count == values + 1 ||
           fail_on(&file->problem, "%s needs a value", words->word[0]);
}

static bool read_header(GameFile *file)
{
    long long version = 0;
    if (!has_values(file, 1))
        return false;
    if (!word_number(file->words.word[1], &version) || version != GAME_FILE_VERSION) {
        const Echo shown = echo(file->words.word[1]);
        return fail(&file->problem,
                    "format version \"%s\" is not one that this program reads; it reads %d",
                    shown.text, GAME_FILE_VERSION);
    }
    file->has_header = true;
    return true;
}

static bool read_setting(GameFile *file, Setting setting)
{
    const int values = setting == SET_NO_GUESS ? 0 : 1;
    if (file->now.started)
        return fail(&file->problem,
                    "settings come before the moves; \"minesweeper 1\" begins another game");
    file->now.setting_line = file->input.number;
    return has_values(file, values) &&
           draft_set(&file->now.draft, setting, file->words.word[values], &file->problem);
}

static bool read_layout_row(GameFile *file)
{
    if (file->now.started && file->game->board.laid)
        return fail(&file->problem, "a game has one layout, before its first opening move");
    file->now.layout_line = file->input.number;
    return layout_add_row(&file->layout, &file->words, &file->problem);
}

static bool read_expect(GameFile *file)
{
    if (!has_values(file, 1) || !get_ready(file))
        return false;
    const int expected = word_index(file->words.word[1], state_names, 3);
    const State found = board_state(&file->game->board);
    if (expected < 0)
        return fail_on(&file->problem, "expect takes won, lost or playing, not \"%s\"",
                       file->words.word[1]);
    if ((State)expected != found) {
        if (file->now.end_line > 0)
            fail(&file->problem, "expected %s, found %s: line %ld ended the game",
                 state_names[expected], state_names[found], file->now.end_line);
        else
            fail(&file->problem, "expected %s, found %s", state_names[expected],
                 state_names[found]);
        report(file, file->input.number, STATUS_EXPECT_FAILED);
    }
    return true;
}

static bool read_commands(GameFile *file)
{
    Commands *commands = &file->commands;
    const Board *board = &file->game->board;
    file->row_line = file->input.number;
    if (!get_ready(file) ||
        !commands_parse(commands, &file->words, board->rows, board->cols, &file->problem))
        return false;
    for (int i = 0; i < commands->count; i++) {
        const Action action = commands->list[i].action;
        if (action == DO_RETRY)
            return fail(&file->problem, "a game file cannot hold \"%s\"", "retry");
        if (action == DO_SAVE || action == DO_NEW)
            return fail(&file->problem, "a game file cannot hold \"%s\"",
                        action == DO_SAVE ? "save" : "new");
    }
    return true;
}

/* Deals with a line that has words on it, other than a header. */
static bool read_content(GameFile *file)
{
    const char *first = file->words.word[0];
    const int setting = word_index(first, setting_names, SETTING_COUNT);
    const bool expect = strcmp(first, "expect") == 0;
    const bool row = layout_is_row(&file->words);
    if (setting < 0 && !expect && !row)
        return read_commands(file);
    if (!commands_complete(&file->commands, &file->problem))
        return stop(file, file->row_line);
    if (row)
        return read_layout_row(file);
    return expect ? read_expect(file) : read_setting(file, (Setting)setting);
}

static bool read_end(GameFile *file)
{
    if (ferror(file->input.stream)) {
        fail_to_read(&file->problem);
        return stop(file, 0);
    }
    if (!file->now.has_content) {
        fail(&file->problem, "the file is empty: it holds no game");
        return stop(file, 1);
    }
    return finish_game(file);
}

/* A header that follows anything else ends this game, and is kept for the next one to check. */
static bool read_line(GameFile *file)
{
    if (!input_line(&file->input))
        return read_end(file);

    if (!words_split(&file->words, &file->input, &file->problem))
        return false;
    if (file->words.count == 0)
        return true;
    const bool first_in_game = !file->now.has_content;
    file->now.has_content = true;
    if (strcmp(file->words.word[0], "minesweeper") != 0)
        return read_content(file);
    if (first_in_game)
        return read_header(file);
    file->more = true;
    return finish_game(file);
}

/* True if the command changed the board. Those that only look, such as `hint`, are passed over. */
static bool play_from_file(GameFile *file, Command command)
{
    Progress *now = &file->now;
    if (command.action == DO_QUIT && !now->has_quit && !game_is_over(file->game)) {
        now->has_quit = true;
        now->end_line = file->input.number;
    }
    if (!is_move(command.action) && command.action != DO_UNDO)
        return false;
    if (command.action == DO_UNDO && file->game->move_count == 0)
        return false;
    if (is_move(command.action) && (now->has_quit || game_is_over(file->game))) {
        if (!now->noted) {
            fail(&file->problem,
                 now->end_line > 0 ? "note: line %ld ended the game, so later moves are not played"
                                   : "note: the loaded game is over, so these moves are not played",
                 now->end_line);
            report(file, file->input.number, STATUS_DONE);
        }
        now->noted = true;
        return false;
    }
    const Outcome outcome = game_play(file->game, command, &file->problem);
    if (outcome == REFUSED)
        return stop(file, file->input.number);
    now->has_quit = now->noted = false;
    now->end_line = game_is_over(file->game) ? file->input.number : 0;
    return outcome == PLAYED;
}

bool gamefile_next_move(GameFile *file, Command *played)
{
    while (!file->now.finished) {
        if (commands_next(&file->commands, played)) {
            if (play_from_file(file, *played))
                return true;
        } else if (!read_line(file)) {
            stop(file, file->input.number);
        }
    }
    return false;
}

static bool read_mbf(GameFile *file)
{
    file->now.finished = true;
    file->now.layout_line = 1;
    if (mbf_read(&file->layout, file->input.stream, &file->problem))
        return get_ready(file);
    return ferror(file->input.stream) ? read_end(file) : stop(file, 0);
}

bool gamefile_next_game(GameFile *file)
{
    Command played;
    while (!file->now.finished)
        gamefile_next_move(file, &played);
    if (!file->more)
        return false;
    file->more = false;
    file->now = (Progress){.draft = {.settings = file->defaults.settings}};
    if (file->path != NULL && mbf_is_name(file->path))
        return read_mbf(file);
    file->now.has_content = file->input.number > 0; /* then its header has just been read */
    return !file->now.has_content || read_header(file) || stop(file, file->input.number);
}

static GameFile *start_reading(FILE *stream, const char *path, const Defaults *defaults, Game *game)
{
    GameFile *file = calloc(1, sizeof *file);
    if (file == NULL)
        return NULL;
    file->path = path;
    file->defaults = *defaults;
    file->game = game;
    file->problem.language = defaults->language;
    file->more = file->now.finished = true;
    input_start(&file->input, stream);
    return file;
}

GameFile *gamefile_open(const char *path, const Defaults *defaults, Game *game)
{
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    GameFile *file = stream != NULL ? start_reading(stream, path, defaults, game) : NULL;
    if (file == NULL) {
        Problem problem = {.language = defaults->language};
        fail_to_read(&problem);
        fflush(stdout);
        fprintf(stderr, "%s: %s\n", path, problem.cause);
        if (stream != NULL && stream != stdin)
            fclose(stream);
    }
    return file;
}

bool gamefile_failed(const GameFile *file)
{
    return file->status == STATUS_ERROR;
}

ExitStatus gamefile_close(GameFile *file)
{
    const ExitStatus status = file->status;
    if (file->input.stream != stdin)
        fclose(file->input.stream);
    free(file);
    return status;
}

ExitStatus gamefile_load(const char *path, const Defaults *defaults, Game *game)
{
    GameFile *file = gamefile_open(path, defaults, game);
    if (file == NULL)
        return STATUS_ERROR;
    for (bool more = true; more;)
        more = gamefile_next_game(file);
    return gamefile_close(file);
}

bool gamefile_recognise(FILE *stream, const Settings *settings)
{
    const Defaults defaults = {*settings, NULL, ENGLISH};
    Game game = {0};
    Command played;
    GameFile *file = start_reading(stream, NULL, &defaults, &game);
    if (file == NULL)
        return false;
    gamefile_next_game(file);
    while (!file->has_header && !file->now.finished)
        gamefile_next_move(file, &played);
    const bool recognised = file->has_header || !gamefile_failed(file);
    game_free(&game);
    free(file);
    return recognised;
}
