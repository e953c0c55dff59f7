/* Reading a game file line by line, and playing its moves as they come. */
#include "gamefile.h"

#include "../input/parser.h"
#include "layout.h"
#include "mbf.h"
#include "notation.h"
#include "writer.h"

#include <stdlib.h>
#include <string.h>

enum { LINES_TO_LOOK_AT = 8 }; /* for a board in another notation, around an error */

/* What is known of the game being read. */
typedef struct {
    Reading reading;
    Setup setup;
    int lines;      /* with something on them, up to LINES_TO_LOOK_AT and one more */
    long end_line;  /* the line that ended the game, or 0 */
    long hash_line; /* the latest line of only # and ., or 0 */
    int hash_cells; /* how many it has, or -1 if it surely is no ruled line */
    bool has_quit, noted, finished;
} Progress;

struct GameFile {
    const char *path;
    Defaults defaults;
    Game *game;
    ExitStatus status;
    Problem problem;
    bool expect_failed;
    bool more;      /* is there another game? */
    bool versioned; /* does the file begin with the version line? */
    int titles;
    long games;    /* begun so far */
    long row_line; /* the line of the latest commands */
    Progress now;
    Input input;
    Words words;
    Commands commands;
};

/* Passes on the cause that file->problem holds. Line 0 is the file as a whole. */
static void report(GameFile *file, long line, ExitStatus status)
{
    if (status > file->status)
        file->status = status;
    file->now.reading.line = line;
    file->now.reading.remark = file->problem;
    if (!file->defaults.silent)
        complain_about(file->path, line, &file->problem);
}

/* Ends the game with an error, unless one has ended it already. */
static bool stop(GameFile *file, long line)
{
    if (file->now.reading.health == WHOLE) {
        report(file, line, STATUS_ERROR);
        file->now.reading.health = STOPPED;
    }
    file->now.finished = true;
    commands_clear(&file->commands);
    return false;
}

static bool give_up(GameFile *file, long line)
{
    stop(file, line);
    file->now.reading.health = UNUSABLE;
    return false;
}

static bool give_up_on_grid(GameFile *file, long line)
{
    const Problem first = file->problem;
    fail(&file->problem, "%s; a board in another notation needs --board", first.cause);
    return give_up(file, line);
}

static bool is_version_line(const Words *words)
{
    return words->count > 0 && strcmp(words->word[0], "minesweeper") == 0;
}

/* A size above a board reads as a bad move, so the lines after an error count too. They are used
 * up, which is harmless where an error ends the file. */
static bool is_near_a_grid(GameFile *file)
{
    const Setup *setup = &file->now.setup;
    const char *text = file->input.text;
    if (setup->layout_used || (file->now.lines > LINES_TO_LOOK_AT && setup->layout_line == 0))
        return false;
    if (setup->layout_line > 0)
        return file->now.hash_line > 0 ||
               (text[strspn(text, ".* \t,;\"")] != '\0' && stray_is_grid_row(text));
    for (int i = 0; i < LINES_TO_LOOK_AT && file->input.length <= MAX_LINE; i++) {
        if (stray_is_grid_row(text))
            return true;
        if (file->versioned || file->input.stream == stdin || !input_line(&file->input))
            break;
    }
    return false;
}

/* For a line that was refused. What came before it stands, if that gives a game. */
static void stop_at_bad_line(GameFile *file)
{
    const long line = file->input.number;
    const Problem cause = file->problem;
    if (file->now.reading.health != WHOLE)
        return;
    if (is_near_a_grid(file))
        give_up_on_grid(file, line);
    else if (file->now.lines > 0 &&
             setup_game(&file->now.setup, &file->defaults, file->game, &file->problem))
        stop(file, line);
    else {
        file->problem = cause;
        give_up(file, line);
    }
}

static bool get_ready(GameFile *file)
{
    const Progress *now = &file->now;
    const Setup *setup = &now->setup;
    if (now->hash_line > 0 && setup->layout_line > 0 && !setup->layout_used &&
        !layout_has_mine(&setup->layout) &&
        (now->hash_cells < 0 || now->hash_cells == setup->layout.cols)) {
        fail(&file->problem, "here # begins a comment");
        return give_up_on_grid(file, now->hash_line);
    }
    if (setup_game(&file->now.setup, &file->defaults, file->game, &file->problem))
        return true;
    const long line = setup->layout_line > 0 ? setup->layout_line : setup->setting_line;
    return give_up(file, file->input.number > 0 ? line : 0); /* an .mbf has no lines */
}

static bool check_layout(GameFile *file, bool end)
{
    if (file->defaults.held &&
        !setup_check_layout(&file->now.setup, file->game, end, &file->problem))
        return give_up(file, file->now.setup.layout_line);
    return true;
}

static bool finish_game(GameFile *file)
{
    file->now.finished = true;
    file->now.reading.random = setup_is_random(&file->now.setup, &file->defaults);
    if (!commands_complete(&file->commands, &file->problem))
        return stop(file, file->row_line);
    return get_ready(file) && check_layout(file, true);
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

static bool read_version(GameFile *file)
{
    long long version = 0;
    if (!has_values(file, 1))
        return give_up(file, file->input.number);
    if (!word_number(file->words.word[1], &version) || version != GAME_FILE_VERSION) {
        const Echo shown = echo(file->words.word[1]);
        fail(&file->problem,
             "format version \"%s\" is not one that this program reads; it reads %d", shown.text,
             GAME_FILE_VERSION);
        return give_up(file, file->input.number);
    }
    file->now.lines = 1;
    file->now.hash_line = 0;
    file->versioned = file->versioned || file->games == 1;
    return true;
}

static bool read_setting(GameFile *file, Setting setting)
{
    Setup *setup = &file->now.setup;
    const int values = setting == SET_NO_GUESS ? 0 : 1;
    if (setup->started)
        return fail(&file->problem,
                    "settings come before the moves; \"minesweeper 1\" begins another game");
    setup->setting_line = file->input.number;
    if (!has_values(file, values) ||
        !draft_set(&setup->draft, setting, file->words.word[values], &file->problem))
        return give_up(file, file->input.number);
    return true;
}

/* An answer's board is laid from the start, so there only its own moves make a layout late. */
static bool read_layout_row(GameFile *file)
{
    Setup *setup = &file->now.setup;
    const Game *handout = file->defaults.held ? file->defaults.game : NULL;
    const Board *board = &file->game->board;
    const bool opened =
        handout != NULL ? board->opened + board->hits != handout->board.opened + handout->board.hits
                        : board->laid;
    if (setup->layout_used || (setup->started && opened))
        return fail(&file->problem, "a game has one layout, before its first opening move");
    setup->layout_line = file->input.number;
    if (layout_add_row(&setup->layout, &file->words, &file->problem))
        return true;
    return is_near_a_grid(file) ? give_up_on_grid(file, setup->layout_line)
                                : give_up(file, setup->layout_line);
}

static bool read_expect(GameFile *file)
{
    if (file->defaults.held)
        return true; /* what an answer says of itself counts for nothing */
    if (!has_values(file, 1) || !get_ready(file))
        return false;
    const int expected = word_index(file->words.word[1], state_names, 3);
    const State found = board_state(&file->game->board);
    if (expected < 0)
        return fail_on(&file->problem, "expect takes won, lost or playing, not \"%s\"",
                       file->words.word[1]);
    if ((State)expected == found)
        return true;
    if (file->now.end_line > 0)
        fail(&file->problem, "expected %s, found %s: line %ld ended the game",
             state_names[expected], state_names[found], file->now.end_line);
    else
        fail(&file->problem, "expected %s, found %s", state_names[expected], state_names[found]);
    report(file, file->input.number, STATUS_EXPECT_FAILED);
    file->expect_failed = true;
    return true;
}

static bool read_commands(GameFile *file)
{
    Commands *commands = &file->commands;
    const Board *board = &file->game->board;
    file->row_line = file->input.number;
    if (file->now.lines <= 2 && file->now.setup.layout_line == 0 && commands->lone_row[0] == '\0' &&
        stray_is_row_of_bits(&file->words))
        return fail_on(&file->problem, "\"%s\" is no move", file->words.word[0]);
    if (!get_ready(file) ||
        !commands_parse(commands, &file->words, board->rows, board->cols, &file->problem))
        return false;
    for (int i = 0; i < commands->count; i++) {
        const Action action = commands->list[i].action;
        if (action == DO_SAVE || action == DO_NEW || action == DO_RETRY)
            return fail(&file->problem, "a game file cannot hold \"%s\"", verb_for(action));
    }
    return true;
}

static bool pass_over_title(GameFile *file)
{
    file->titles++;
    file->now.lines = 0;
    fail_on(&file->problem, "note: \"%s\" is taken as a title, and passed over", file->input.text);
    report(file, file->input.number, STATUS_DONE);
    return true;
}

/* Deals with a line that has words on it. A version line that follows anything else ends this game,
 * and is kept for the next one to check. */
static bool read_content(GameFile *file)
{
    const char *first = file->words.word[0];
    const bool at_top = file->now.lines == 1;
    Action action = DO_OPEN;
    if (word_is_numeric(first) || find_verb(first, &action))
        return read_commands(file);
    if (is_version_line(&file->words)) {
        file->more = !at_top;
        return at_top ? read_version(file) : finish_game(file);
    }
    const int setting = word_index(first, setting_names, SETTING_COUNT);
    const bool expect = strcmp(first, "expect") == 0;
    if (setting < 0 && !expect && !layout_is_row(&file->words)) {
        if (at_top && file->titles < MAX_TITLE_LINES && stray_is_title(&file->words))
            return pass_over_title(file);
        return read_commands(file);
    }
    if (!commands_complete(&file->commands, &file->problem))
        return stop(file, file->row_line);
    if (setting >= 0)
        return read_setting(file, (Setting)setting);
    return expect ? read_expect(file) : read_layout_row(file);
}

static bool read_end(GameFile *file)
{
    if (ferror(file->input.stream)) {
        fail_to_read(&file->problem);
        return give_up(file, 0);
    }
    if (file->now.lines > 0)
        return finish_game(file);
    fail(&file->problem, "the file is empty: it holds no game");
    return file->now.hash_line > 0 ? give_up_on_grid(file, file->now.hash_line) : give_up(file, 1);
}

static bool read_line(GameFile *file)
{
    Progress *now = &file->now;
    if (!input_line(&file->input))
        return read_end(file);
    if (!words_split(&file->words, &file->input, &file->problem))
        return false;
    const int hash_cells = now->setup.started ? 0 : stray_hash_cells(file->input.text);
    if (hash_cells > 0) {
        now->hash_line = file->input.number;
        now->hash_cells = strchr(file->input.text, '.') != NULL ? -1 : hash_cells;
    }
    if (file->words.count == 0 || is_gap(file->words.word[0][0]))
        return true; /* blank, or a spreadsheet's row of only separators */
    now->lines += now->lines <= LINES_TO_LOOK_AT;
    return read_content(file);
}

/* True if the command changed the board. Those that only look, such as `hint`, are passed over. */
static bool play_from_file(GameFile *file, Command command)
{
    Progress *now = &file->now;
    const Action action = command.action;
    const bool over = game_is_over(file->game);
    if (!over && (action == DO_RESUME || (action == DO_QUIT && !now->has_quit))) {
        now->has_quit = action == DO_QUIT;
        now->end_line = now->has_quit ? file->input.number : 0;
    }
    if (!is_move(action) && (action != DO_UNDO || file->game->move_count == 0))
        return false;
    if (is_move(action) && (now->has_quit || over)) {
        if (now->end_line > 0)
            fail(&file->problem, "note: line %ld ended the game, so later moves are not played",
                 now->end_line);
        else
            fail(&file->problem, "note: the loaded game is over, so these moves are not played");
        if (!now->noted && !(file->defaults.held && board_state(&file->game->board) == WON))
            report(file, file->input.number, STATUS_DONE);
        now->noted = true;
        return false;
    }
    const Outcome outcome = game_play(file->game, command, &file->problem);
    if (outcome == REFUSED)
        return stop(file, file->input.number);
    now->has_quit = now->noted = false;
    now->end_line = game_is_over(file->game) ? file->input.number : 0;
    return check_layout(file, false) && outcome == PLAYED;
}

bool gamefile_next_move(GameFile *file, Command *played)
{
    while (!file->now.finished) {
        if (commands_next(&file->commands, played)) {
            if (play_from_file(file, *played))
                return true;
        } else if (!read_line(file)) {
            stop_at_bad_line(file);
        }
    }
    return false;
}

static void read_mbf(GameFile *file)
{
    file->now.setup.layout_line = 1;
    if (mbf_read(&file->now.setup.layout, file->input.stream, &file->problem))
        finish_game(file);
    else if (ferror(file->input.stream))
        read_end(file);
    else
        give_up(file, 0);
}

/* After an error, only a version line can tell where the next game begins. */
static bool find_next_game(GameFile *file)
{
    if (file->now.reading.health == WHOLE)
        return file->more;
    while (file->versioned && !file->more && input_line(&file->input))
        file->more = words_split(&file->words, &file->input, &file->problem) &&
                     is_version_line(&file->words);
    return file->versioned && file->more;
}

bool gamefile_next_game(GameFile *file)
{
    Command played;
    while (!file->now.finished)
        gamefile_next_move(file, &played);
    if (!find_next_game(file))
        return false;
    file->more = false;
    file->games++;
    file->now = (Progress){.setup = {.draft = {.settings = file->defaults.settings}}};
    if (mbf_is_name(file->path))
        read_mbf(file);
    else if (file->games > 1)
        read_version(file);
    return true;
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

GameFile *gamefile_open(const char *path, const Defaults *defaults, Game *game, Problem *problem)
{
    FILE *stream = input_open(path, problem);
    if (stream == NULL)
        return NULL;
    GameFile *file = start_reading(stream, path, defaults, game);
    if (file == NULL) {
        fail(problem, "out of memory");
        input_close(stream);
    }
    return file;
}

const Reading *gamefile_reading(const GameFile *file)
{
    return &file->now.reading;
}

ExitStatus gamefile_close(GameFile *file)
{
    const ExitStatus status = file->status;
    input_close(file->input.stream);
    free(file);
    return status;
}

ExitStatus gamefile_load(const char *path, const Defaults *defaults, Game *game, bool *random)
{
    Problem problem = {.language = defaults->language};
    GameFile *file = gamefile_open(path, defaults, game, &problem);
    if (file == NULL) {
        complain_about(path, 0, &problem);
        return STATUS_ERROR;
    }
    for (bool more = true; more;)
        more = gamefile_next_game(file);
    if (file->status == STATUS_ERROR && file->now.reading.health == WHOLE) {
        file->status = file->expect_failed ? STATUS_EXPECT_FAILED : STATUS_DONE;
        fail(&file->problem, "note: the last game is whole, and is the one loaded");
        report(file, 0, STATUS_DONE);
    }
    *random = file->now.reading.random;
    return gamefile_close(file);
}

bool gamefile_recognise(FILE *stream, const Settings *settings)
{
    const Defaults defaults = {.settings = *settings, .silent = true};
    Game game = {0};
    Command played;
    GameFile *file = start_reading(stream, "", &defaults, &game);
    if (file == NULL)
        return false;
    gamefile_next_game(file);
    while (!file->versioned && !file->now.finished)
        gamefile_next_move(file, &played);
    const bool recognised = file->versioned || (file->now.reading.health == WHOLE &&
                                                (file->now.setup.layout_used || file->more));
    game_free(&game);
    free(file);
    return recognised;
}
