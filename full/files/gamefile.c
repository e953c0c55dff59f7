/* Reading a game file line by line, and playing its moves as they come. */
#include "gamefile.h"

#include "mbf.h"
#include "writer.h"

#include <stdlib.h>
#include <string.h>

/* A grid may have a size and a start cell above it, which read as moves, and a few other lines. */
enum { MOVES_ABOVE_A_GRID = 2, LINES_ABOVE_A_GRID = 8 };

/* Passes on what a check says of a line. */
static Found unless_bad(bool good, Found found)
{
    return good ? found : FOUND_BAD_LINE;
}

bool gamefile_has_content(const GameFile *file)
{
    return file->now.has_version || file->setup.setting_line > 0 || file->setup.layout.rows > 0 ||
           file->now.command_lines > 0 || file->now.set_up;
}

static bool is_version_line(const Words *words)
{
    return words->count > 0 && strcmp(words->word[0], "minesweeper") == 0;
}

/* A version line after anything else ends that game, and is read again for the next. */
static Found read_version(GameFile *file)
{
    long long version = 0;
    if (gamefile_has_content(file)) {
        file->again = true;
        return FOUND_END;
    }
    if (!words_have_values(&file->words, 1, &file->problem))
        return FOUND_BAD_LINE;
    if (!word_number(file->words.word[1], &version) || version != GAME_FILE_VERSION) {
        const Echo shown = echo_in(&file->problem, file->words.word[1]);
        fail(&file->problem,
             "format version \"%s\" is not one that this program reads; it reads %d", shown.text,
             GAME_FILE_VERSION);
        return version > GAME_FILE_VERSION ? FOUND_FATAL_ERROR : FOUND_BAD_LINE;
    }
    file->now.has_version = true;
    file->now.notation = (Notation){0};
    file->versioned = file->versioned || file->games == 1;
    return FOUND_NOTHING;
}

static bool read_setting(GameFile *file, Setting setting)
{
    const int values = setting == SET_NO_GUESS ? 0 : 1;
    Draft draft = file->setup.draft;
    if (file->setup.started)
        return fail(&file->problem,
                    "settings come before the moves; \"minesweeper 1\" begins another game");
    if (!words_have_values(&file->words, values, &file->problem) ||
        !draft_set(&draft, setting, file->words.word[values], &file->problem))
        return false;
    file->setup.draft = draft;
    file->setup.setting_line = file->line;
    return true;
}

static bool read_layout_row(GameFile *file)
{
    Layout *layout = &file->setup.layout;
    Problem *problem = &file->problem;
    int cols = 0;
    if (file->now.layout_ended)
        return fail(problem, "a game has one layout, before its first opening move");
    for (int i = 0; i < file->words.count; i++) {
        for (const char *cell = file->words.word[i]; *cell != '\0'; cell++) {
            if (*cell != '.' && *cell != '*')
                return fail_on(problem,
                               "\"%s\" is no cell: a layout has . for safe and * for a mine", cell);
            if (layout->rows == ROWS || cols == COLS)
                return fail(problem, "a layout has from 1 to %d rows and from 1 to %d columns",
                            ROWS, COLS);
            layout->mine[layout->rows + 1][++cols] = *cell == '*';
        }
    }
    if (layout->rows > 0 && cols != layout->cols)
        return fail(problem, "the width of this row is %d, but the width of the first is %d", cols,
                    layout->cols);
    layout->rows++;
    layout->cols = cols;
    file->setup.layout_line = file->line;
    file->now.set_up = false;
    return true;
}

/* 0010 would pass for row 10, but at the top of a file, or under a size, it is a row of a grid. */
static bool is_row_of_bits(const GameFile *file)
{
    const char *word = file->words.word[0];
    return !file->now.has_version && file->now.command_lines <= 1 && file->setup.layout.rows == 0 &&
           file->words.count == 1 && word[0] == '0' && strlen(word) >= 3 &&
           word[strspn(word, "01")] == '\0';
}

/* False if a row is still waiting for its column. Then that row's line is the bad one, and the line
 * in hand is read again. */
static bool no_row_waits(GameFile *file)
{
    if (commands_complete(&file->commands, &file->problem))
        return true;
    file->line = file->now.waiting_row_line;
    file->again = true;
    return false;
}

/* In "3" and then "4 5" the slip is the 3, since the second line is good without it. */
static Found read_commands(GameFile *file)
{
    const Setup *setup = &file->setup;
    const Settings *size = setup->setting_line > 0 ? &setup->draft.settings : &file->plain;
    const int rows = setup->layout.rows > 0 ? setup->layout.rows : size->rows;
    const int cols = setup->layout.rows > 0 ? setup->layout.cols : size->cols;
    Commands *commands = &file->commands;
    char waiting_row[sizeof commands->waiting_row];
    memcpy(waiting_row, commands->waiting_row, sizeof waiting_row);
    if (waiting_row[0] == '\0' && is_row_of_bits(file)) {
        fail_on(&file->problem, "\"%s\" is no move", file->words.word[0]);
        return FOUND_BAD_LINE;
    }
    if (!commands_parse(commands, &file->words, rows, cols, &file->problem)) {
        Problem ignored = file->problem;
        if (waiting_row[0] != '\0' &&
            commands_parse_from(commands, &file->words, 1, rows, cols, &ignored)) {
            memcpy(commands->waiting_row, waiting_row, sizeof waiting_row);
            no_row_waits(file);
        }
        return FOUND_BAD_LINE;
    }
    for (int i = 0; i < commands->count; i++) {
        const Action action = commands->list[i].action;
        if (action == DO_SAVE || action == DO_NEW || action == DO_RETRY || action == DO_REVIEW) {
            fail(&file->problem, "a game file cannot hold \"%s\"", verb_for(action));
            return FOUND_BAD_LINE;
        }
    }
    file->now.waiting_row_line = file->line;
    file->now.command_lines += commands->count > 0;
    return commands->count > 0 ? FOUND_COMMANDS : FOUND_NOTHING;
}

static Found read_words(GameFile *file)
{
    if (file->words.count == 0 || is_separator(file->words.word[0][0]))
        return FOUND_NOTHING; /* blank, or a spreadsheet's row of only separators */
    const char *first = file->words.word[0];
    Action action = DO_OPEN;
    if (word_is_numeric(first) ||
        (find_verb(first, &action) && action != DO_REVIEW)) /* "Review" may be a title */
        return read_commands(file);
    if (!no_row_waits(file))
        return FOUND_BAD_LINE;
    const int setting = word_index(first, setting_names, SETTING_COUNT);
    if (setting >= 0)
        return unless_bad(read_setting(file, (Setting)setting), FOUND_NOTHING);
    if (first[0] == '.' || first[0] == '*')
        return unless_bad(read_layout_row(file), FOUND_ROW);
    if (is_version_line(&file->words))
        return read_version(file);
    if (strcmp(first, "expect") == 0)
        return FOUND_EXPECT;
    file->unknown_word = true;
    fail_on(&file->problem, "unknown word \"%s\"; type a move such as 3 4, or help", first);
    return FOUND_BAD_LINE;
}

static Found read_end(GameFile *file)
{
    file->input.text[file->input.length = 0] = '\0';
    if (ferror(file->input.stream)) {
        file->line = 0;
        fail_to_read(&file->problem);
        return FOUND_FATAL_ERROR;
    }
    if (!no_row_waits(file))
        return FOUND_BAD_LINE;
    if (gamefile_has_content(file))
        return FOUND_END;
    file->line = 1;
    fail(&file->problem, file->has_bad_line ? "no line of the file is part of a game"
                                            : "the file is empty: it holds no game");
    return FOUND_NO_GAME;
}

static void suggest_board_option(Problem *problem)
{
    const Problem first = *problem;
    fail(problem, "%s; a board in another notation needs --board", first.cause);
}

/* Without this, such a grid could be taken for comments and titles. */
static Found unless_other_notation(GameFile *file, Found found)
{
    Notation *seen = &file->now.notation;
    const LineKind kind = found >= FOUND_BAD_LINE ? LINE_REFUSED
                          : found > FOUND_ROW     ? LINE_AFTER_LAYOUT
                                                  : LINE_TAKEN;
    file->grid_likelihood = notation_check(seen, &file->input, kind, &file->setup.layout);
    if (file->grid_likelihood != SURELY_A_GRID)
        return found;
    if (kind != LINE_REFUSED)
        fail(&file->problem, "here # begins a comment");
    if (found != FOUND_BAD_LINE)
        file->line = seen->hash_line;
    suggest_board_option(&file->problem);
    return FOUND_FATAL_ERROR;
}

static Found read_line(GameFile *file)
{
    const bool near_top = file->now.command_lines <= MOVES_ABOVE_A_GRID;
    const bool has_line = (file->again && file->input.length > 0) || /* not the file's end */
                          input_line(&file->input);
    Found found = FOUND_BAD_LINE;
    file->again = file->unknown_word = false;
    file->line = file->input.number;
    file->grid_likelihood = NOT_A_GRID;
    if (!has_line)
        found = read_end(file);
    else if (words_split(&file->words, &file->input, &file->problem))
        found = read_words(file);
    file->has_bad_line = file->has_bad_line || found == FOUND_BAD_LINE;
    return near_top ? unless_other_notation(file, found) : found;
}

bool gamefile_blame_notation(GameFile *file)
{
    const Problem cause = file->problem;
    const long line = file->line;
    const bool versioned = file->versioned;
    for (int i = 0; i < LINES_ABOVE_A_GRID && file->now.command_lines <= MOVES_ABOVE_A_GRID; i++)
        if (file->grid_likelihood != NOT_A_GRID || read_line(file) == FOUND_END)
            break;
    file->problem = cause;
    file->line = line;
    file->versioned = versioned;
    if (file->grid_likelihood != NOT_A_GRID)
        suggest_board_option(&file->problem);
    return file->grid_likelihood != NOT_A_GRID;
}

static Found skip_late_move(GameFile *file)
{
    if (file->now.reported_late_move)
        return FOUND_NOTHING;
    file->now.reported_late_move = true;
    if (file->now.end_line > 0)
        fail(&file->problem, "the game ended at line %ld, so later moves are not played",
             file->now.end_line);
    else
        fail(&file->problem, "the loaded game is over, so these moves are not played");
    return FOUND_LATE_MOVE;
}

/* Commands that only look, such as `hint`, are passed over. */
static Found play_command(GameFile *file)
{
    Progress *now = &file->now;
    const Action action = file->move.action;
    const bool over = game_is_over(file->game);
    if (!over && (action == DO_RESUME || (action == DO_QUIT && !now->has_quit))) {
        now->has_quit = action == DO_QUIT;
        now->end_line = now->has_quit ? file->line : 0;
    }
    if (!is_move(action) && (action != DO_UNDO || file->game->move_count == 0))
        return FOUND_NOTHING;
    now->has_moves = true;
    if (is_move(action) && (now->has_quit || over))
        return skip_late_move(file);
    const Outcome outcome = game_play(file->game, file->move, &file->problem);
    now->layout_ended = now->layout_ended || (action == DO_OPEN && outcome == PLAYED);
    now->has_quit = now->reported_late_move = false;
    now->end_line = game_is_over(file->game) ? file->line : 0;
    return unless_bad(outcome != REFUSED, outcome == PLAYED ? FOUND_MOVE : FOUND_IDLE_MOVE);
}

/* A game starts only when a line needs it, because until then a setting or a layout may come. */
Found gamefile_next(GameFile *file)
{
    Progress *now = &file->now;
    file->setup.started = file->setup.started || now->set_up;
    if (now->waiting == FOUND_NOTHING)
        now->waiting = read_line(file);
    const Found found = now->waiting;
    if (!now->set_up && (found == FOUND_COMMANDS || found == FOUND_EXPECT || found == FOUND_END)) {
        now->set_up = true;
        now->layout_ended = file->setup.layout.rows > 0;
        return FOUND_SETUP;
    }
    if (found == FOUND_COMMANDS && commands_next(&file->commands, &file->move))
        return play_command(file);
    now->waiting = FOUND_NOTHING;
    return found;
}

static Found read_mbf(GameFile *file)
{
    if (mbf_read(&file->setup.layout, file->input.stream, &file->problem))
        return FOUND_END;
    return ferror(file->input.stream) ? read_end(file) : FOUND_FATAL_ERROR;
}

bool gamefile_next_game(GameFile *file)
{
    bool found = file->games == 0 || (file->again && is_version_line(&file->words));
    while (!found && !file->is_mbf && input_line(&file->input))
        found = words_split(&file->words, &file->input, &file->problem) &&
                is_version_line(&file->words);
    if (!found)
        return false;
    file->again = file->games++ > 0;
    file->setup = (Setup){.draft = {.settings = file->settings}};
    file->now = (Progress){.waiting = FOUND_NOTHING};
    commands_clear(&file->commands);
    if (file->is_mbf)
        file->now.waiting = read_mbf(file);
    return true;
}

GameFile *gamefile_open(const char *path, const Settings *settings, Game *game, Problem *problem)
{
    FILE *stream = input_open(path, problem);
    if (stream == NULL)
        return NULL;
    GameFile *file = calloc(1, sizeof *file);
    if (file == NULL) {
        fail(problem, "out of memory");
        input_close(stream);
        return NULL;
    }
    file->game = game;
    file->settings = file->plain = *settings;
    file->is_mbf = mbf_is_name(path);
    file->problem = *problem;
    input_start(&file->input, stream);
    return file;
}

void gamefile_close(GameFile *file)
{
    input_close(file->input.stream);
    free(file);
}
