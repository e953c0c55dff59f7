/* Reading a game file line by line, and playing its moves as they come. */
#include "gamefile.h"

#include "mbf.h"
#include "writer.h"

#include <stdlib.h>
#include <string.h>

/* A grid may have a size and a start cell above it, which read as moves, and a few other lines. */
enum { MOVES_ABOVE_A_GRID = 2, LINES_ABOVE_A_GRID = 8 };

/* How far the current game has been read. */
typedef struct {
    Found pending; /* what the latest line holds, until gamefile_next() has returned it */
    bool has_version, has_quit, reported_late_move;
    bool set_up;       /* the game is up to date with the setup */
    bool layout_ended; /* no row may come now */
    long command_lines;
    long waiting_row_line; /* if a row is waiting for its column, its line */
    Notation notation;
} Progress;

struct GameFile {
    Game *game;
    Finding *finding;
    Settings settings;
    Settings size; /* see gamefile_set_size() */
    bool size_is_fixed, is_mbf, is_versioned;
    bool has_bad_line; /* so it is not empty, even if it holds no game */
    Setup setup;
    Progress now;
    GridLikelihood grid_likelihood; /* of the latest line */

    bool again; /* the latest line has not been used yet, so it is read again */
    Input input;
    Words words;
    Commands commands;
    char left_over[ROW_TEXT_SIZE]; /* a row that never got its column */
};

bool gamefile_has_content(const GameFile *file)
{
    return file->now.has_version || file->setup.setting_line > 0 || file->setup.layout.rows > 0 ||
           file->now.command_lines > 0 || file->now.set_up;
}

static bool is_version_line(const Words *words)
{
    return words->count > 0 && strcmp(words->word[0], "minesweeper") == 0;
}

/* If the game already has content, a version line ends it. The line is then read again for the next
 * game. */
static Found read_version(GameFile *file)
{
    long long version = 0;
    if (gamefile_has_content(file)) {
        file->again = true;
        return FOUND_END;
    }
    if (!words_have_values(&file->words, 1, &file->finding->problem))
        return FOUND_BAD_LINE;
    if (!word_number(file->words.word[1], &version) || version != GAME_FILE_VERSION) {
        const Echo shown = echo_in(&file->finding->problem, file->words.word[1]);
        fail(&file->finding->problem,
             "this program cannot read format version \"%s\"; it reads only version %d", shown.text,
             GAME_FILE_VERSION);
        return version > GAME_FILE_VERSION ? FOUND_FATAL_ERROR : FOUND_BAD_LINE;
    }
    file->now.has_version = true;
    file->now.notation = (Notation){0};
    file->is_versioned = file->is_versioned || file->finding->game_number == 1;
    return FOUND_NOTHING;
}

static bool read_setting(GameFile *file, Setting setting)
{
    const int values = setting == SET_NO_GUESS ? 0 : 1;
    SettingsDraft draft = file->setup.draft;
    if (file->setup.started)
        return fail(
            &file->finding->problem,
            "settings must come before the moves; to begin another game, write \"minesweeper 1\"");
    if (!words_have_values(&file->words, values, &file->finding->problem) ||
        !draft_set(&draft, setting, file->words.word[values], &file->finding->problem))
        return false;
    file->setup.draft = draft;
    file->setup.setting_line = file->finding->line;
    return true;
}

static bool read_layout_row(GameFile *file)
{
    Layout *layout = &file->setup.layout;
    Problem *problem = &file->finding->problem;
    int cols = 0;
    if (file->now.layout_ended)
        return fail(
            problem,
            "a game may have only one layout, and it must come before the first opening move");
    for (int i = 0; i < file->words.count; i++) {
        for (const char *cell = file->words.word[i]; *cell != '\0'; cell++) {
            if (*cell != '.' && *cell != '*')
                return fail_on(
                    problem,
                    "\"%s\" is not allowed in a layout; write . for a safe cell and * for a mine",
                    cell);
            if (layout->rows == ROWS || cols == COLS)
                return fail_on_layout_size(problem);
            layout->mine[layout->rows + 1][++cols] = *cell == '*';
        }
    }
    if (layout->rows > 0 && cols != layout->cols)
        return fail(problem, "the width of this row is %d, but the width of the first is %d", cols,
                    layout->cols);
    layout->rows++;
    layout->cols = cols;
    file->setup.layout_line = file->finding->line;
    file->now.set_up = false;
    return true;
}

/* "0010" could mean row 10. But near the top of a file it is a row of a grid. */
static bool is_row_of_bits(const GameFile *file)
{
    const char *word = file->words.word[0];
    return !file->now.has_version && file->now.command_lines <= 1 && file->setup.layout.rows == 0 &&
           file->words.count == 1 && word[0] == '0' && strlen(word) >= 3 &&
           word[strspn(word, "01")] == '\0';
}

/* If a row is still waiting for its column, that row is the bad line, and the latest line is read
 * again afterwards. For example, in "3" and then "4 5", the mistake is the 3. */
static bool is_row_left_over(GameFile *file)
{
    Finding *finding = file->finding;
    memcpy(file->left_over, file->commands.waiting_row, sizeof file->left_over);
    if (commands_complete(&file->commands, &finding->problem))
        return false;
    finding->line = file->now.waiting_row_line;
    finding->text = finding->clean = file->left_over;
    file->again = true;
    return true;
}

static bool parse_commands(GameFile *file)
{
    const Setup *setup = &file->setup;
    const bool has_own_size = !file->size_is_fixed && setup->setting_line > 0;
    const bool has_layout = !file->size_is_fixed && setup->layout.rows > 0;
    const Settings *size = has_own_size ? &setup->draft.settings : &file->size;
    const int rows = has_layout ? setup->layout.rows : size->rows;
    const int cols = has_layout ? setup->layout.cols : size->cols;
    Finding *finding = file->finding;
    char waiting_row[ROW_TEXT_SIZE];
    memcpy(waiting_row, file->commands.waiting_row, sizeof waiting_row);
    if (waiting_row[0] == '\0' && is_row_of_bits(file))
        return fail_on(&finding->problem, "\"%s\" is not a move", file->words.word[0]);
    if (commands_parse(&file->commands, &file->words, rows, cols, &finding->problem))
        return true;
    memcpy(file->commands.waiting_row, waiting_row, sizeof waiting_row);
    if (is_row_left_over(file))
        return false;
    const char *unknown = first_unknown_word(&file->words);
    finding->begins_with_move = begins_with_move(&file->words, rows, cols);
    if (finding->begins_with_move && unknown != NULL)
        fail_on(&finding->problem, "\"%s\" follows a move; put # before a comment", unknown);
    return false;
}

static Found read_commands(GameFile *file)
{
    const Commands *commands = &file->commands;
    if (!parse_commands(file))
        return FOUND_BAD_LINE;
    for (int i = 0; i < commands->count; i++) {
        const Action action = commands->list[i].action;
        if (action == DO_SAVE || action == DO_NEW || action == DO_RETRY || is_menu_word(action)) {
            fail(&file->finding->problem, "\"%s\" cannot be used in a game file", verb_for(action));
            return FOUND_BAD_LINE;
        }
    }
    file->now.waiting_row_line = file->finding->line;
    file->now.command_lines += commands->count > 0;
    return commands->count > 0 ? FOUND_COMMANDS : FOUND_NOTHING;
}

/* One word and then one or two numbers, such as "opne 1 1" or "sede 7", is probably a typing
 * mistake. With a colon, as in "ID: 7", it is not. */
static bool looks_mistyped(const Words *words)
{
    bool mistyped = (words->count == 2 || words->count == 3) && strchr(words->clean, ':') == NULL;
    for (int i = 1; mistyped && i < words->count; i++)
        mistyped = word_is_numeric(words->word[i]);
    return mistyped;
}

static Found read_words(GameFile *file)
{
    Finding *finding = file->finding;
    finding->text = file->input.text;
    finding->clean = NULL;
    finding->begins_with_move = finding->may_be_title = false;
    if (!words_split(&file->words, &file->input, &finding->problem))
        return FOUND_BAD_LINE;
    finding->clean = file->words.clean;
    if (file->words.count == 0 || is_separator(file->words.word[0][0]))
        return FOUND_NOTHING; /* blank, or a spreadsheet's row of only separators */
    const char *first = file->words.word[0];
    Action action = DO_OPEN;
    if (word_is_numeric(first) || (find_verb(first, &action) && !is_menu_word(action)))
        return read_commands(file);
    if (is_row_left_over(file))
        return FOUND_BAD_LINE;
    const int setting = word_index(first, setting_names, SETTING_COUNT);
    if (setting >= 0)
        return read_setting(file, (Setting)setting) ? FOUND_NOTHING : FOUND_BAD_LINE;
    if (first[0] == '.' || first[0] == '*')
        return read_layout_row(file) ? FOUND_ROW : FOUND_BAD_LINE;
    if (is_version_line(&file->words))
        return read_version(file);
    if (strcmp(first, "expect") == 0)
        return FOUND_EXPECT;
    finding->may_be_title = !looks_mistyped(&file->words);
    fail_on(&finding->problem, "unknown word \"%s\"; write a move such as 3 4, or # and a comment",
            first);
    return FOUND_BAD_LINE;
}

static Found read_end(GameFile *file)
{
    input_set_text(&file->input, "");
    if (ferror(file->input.stream)) {
        file->finding->line = 0;
        fail_to_read(&file->finding->problem);
        return FOUND_FATAL_ERROR;
    }
    if (is_row_left_over(file))
        return FOUND_BAD_LINE;
    if (gamefile_has_content(file))
        return FOUND_END;
    file->finding->line = 1;
    fail(&file->finding->problem,
         file->has_bad_line ? "the file has no layout, setting or move, so it holds no game"
                            : "the file is empty: it holds no game");
    return FOUND_NO_GAME;
}

/* Without this check, a grid in another notation could be taken for comments and titles. */
static Found check_notation(GameFile *file, Found found)
{
    Finding *finding = file->finding;
    LineKind kind = LINE_AFTER_LAYOUT;
    if (found == FOUND_NOTHING || found == FOUND_ROW)
        kind = LINE_ACCEPTED;
    else if (found == FOUND_BAD_LINE || found == FOUND_NO_GAME || found == FOUND_FATAL_ERROR)
        kind = LINE_REFUSED;
    Notation *seen = &file->now.notation;
    file->grid_likelihood = notation_check(seen, &file->input, kind, &file->setup.layout);
    finding->may_be_title = finding->may_be_title && file->grid_likelihood == NOT_A_GRID;
    if (file->grid_likelihood != SURELY_A_GRID)
        return found;
    if (kind != LINE_REFUSED)
        fail(&finding->problem, "in a game file, # begins a comment");
    if (found != FOUND_BAD_LINE)
        finding->line = seen->hash_line;
    suggest_board_option(&finding->problem);
    return FOUND_FATAL_ERROR;
}

static Found read_line(GameFile *file)
{
    const bool near_top = file->now.command_lines <= MOVES_ABOVE_A_GRID;
    const bool has_line = (file->again && file->input.length > 0) || input_file_line(&file->input);
    file->again = false;
    file->finding->line = file->input.number;
    file->grid_likelihood = NOT_A_GRID;
    const Found found = has_line ? read_words(file) : read_end(file);
    file->has_bad_line = file->has_bad_line || found == FOUND_BAD_LINE;
    return near_top ? check_notation(file, found) : found;
}

bool gamefile_read_instead(GameFile *file, const char *text)
{
    if (file->again) /* the bad line is a row that was left over */
        return false;
    input_set_text(&file->input, text);
    const Found found = read_words(file);
    if (found == FOUND_BAD_LINE)
        return false;
    file->now.pending = found;
    file->now.notation = (Notation){0};
    return true;
}

GridLikelihood gamefile_look_for_grid(GameFile *file)
{
    const Finding bad_line = *file->finding;
    const bool is_versioned = file->is_versioned;
    GridLikelihood strongest = file->grid_likelihood;
    for (int i = 0; i < LINES_ABOVE_A_GRID && file->now.command_lines <= MOVES_ABOVE_A_GRID; i++) {
        if (strongest == SURELY_A_GRID || read_line(file) == FOUND_END)
            break;
        if (file->grid_likelihood != NOT_A_GRID)
            strongest = file->grid_likelihood;
    }
    *file->finding = bad_line;
    file->is_versioned = is_versioned;
    return strongest;
}

static Found skip_late_move(GameFile *file)
{
    if (file->now.reported_late_move)
        return FOUND_NOTHING;
    file->now.reported_late_move = true;
    if (file->finding->end_line > 0)
        fail(&file->finding->problem, "the game ended at line %ld, so later moves are not played",
             file->finding->end_line);
    else
        fail(&file->finding->problem, "the loaded game is over, so these moves are not played");
    return FOUND_LATE_MOVE;
}

/* Commands that change nothing, such as `hint`, are skipped. */
static Found play_command(GameFile *file)
{
    Progress *now = &file->now;
    const Action action = file->finding->move.action;
    const bool over = game_is_over(file->game);
    if (!over && (action == DO_RESUME || (action == DO_QUIT && !now->has_quit))) {
        now->has_quit = action == DO_QUIT;
        file->finding->end_line = now->has_quit ? file->finding->line : 0;
    }
    if (!is_move(action) && (action != DO_UNDO || file->game->move_count == 0))
        return FOUND_NOTHING;
    if (is_move(action) && (now->has_quit || over))
        return skip_late_move(file);
    const Outcome outcome = game_play(file->game, file->finding->move, &file->finding->problem);
    now->layout_ended = now->layout_ended || (action == DO_OPEN && outcome == PLAYED);
    now->has_quit = now->reported_late_move = false;
    file->finding->end_line = game_is_over(file->game) ? file->finding->line : 0;
    if (outcome == REFUSED)
        return FOUND_REFUSED_MOVE;
    return outcome == PLAYED ? FOUND_MOVE : FOUND_MOVE_WITHOUT_EFFECT;
}

/* A game starts only when a line needs it, because until then a setting or a layout may come. */
Found gamefile_next(GameFile *file)
{
    Progress *now = &file->now;
    file->setup.started = file->setup.started || now->set_up;
    if (now->pending == FOUND_NOTHING)
        now->pending = read_line(file);
    const Found found = now->pending;
    if (!now->set_up && (found == FOUND_COMMANDS || found == FOUND_EXPECT || found == FOUND_END)) {
        now->set_up = true;
        now->layout_ended = file->setup.layout.rows > 0;
        return FOUND_SETUP;
    }
    if (found == FOUND_COMMANDS && commands_next(&file->commands, &file->finding->move))
        return play_command(file);
    now->pending = FOUND_NOTHING;
    return found;
}

static Found read_mbf(GameFile *file)
{
    if (mbf_read(&file->setup.layout, file->input.stream, &file->finding->problem))
        return FOUND_END;
    return ferror(file->input.stream) ? read_end(file) : FOUND_FATAL_ERROR;
}

bool gamefile_next_game(GameFile *file)
{
    bool found = file->finding->game_number == 0 || (file->again && is_version_line(&file->words));
    while (!found && !file->is_mbf && input_file_line(&file->input))
        found = words_split(&file->words, &file->input, &file->finding->problem) &&
                is_version_line(&file->words);
    if (!found)
        return false;
    file->again = file->finding->game_number++ > 0;
    file->setup = (Setup){.draft = {.settings = file->settings}};
    file->now = (Progress){.pending = FOUND_NOTHING};
    file->finding->end_line = 0;
    commands_clear(&file->commands);
    if (file->is_mbf)
        file->now.pending = read_mbf(file);
    return true;
}

GameFile *gamefile_open(const char *path, const Settings *settings, Game *game, Finding *finding)
{
    FILE *stream = input_open(path, &finding->problem);
    if (stream == NULL)
        return NULL;
    GameFile *file = calloc(1, sizeof *file);
    if (file == NULL) {
        fail(&finding->problem, "out of memory");
        input_close(stream);
        return NULL;
    }
    file->game = game;
    file->finding = finding;
    file->settings = file->size = *settings;
    file->is_mbf = mbf_is_name(path);
    finding->words = &file->words;
    input_start(&file->input, stream);
    return file;
}

void gamefile_close(GameFile *file)
{
    input_close(file->input.stream);
    free(file);
}

void gamefile_set_size(GameFile *file, const Settings *size, bool always)
{
    file->size = *size;
    file->size_is_fixed = always;
}

const Setup *gamefile_setup(const GameFile *file)
{
    return &file->setup;
}

bool gamefile_is_versioned(const GameFile *file)
{
    return file->is_versioned;
}

void gamefile_shorten_layout(GameFile *file, int rows)
{
    file->setup.layout.rows = rows;
}
