/* Reading a game file line by line, and playing its moves as they come. */
#include "gamefile.h"

#include "../input/untidy.h"
#include "mbf.h"
#include "notation.h"
#include "writer.h"

#include <stdlib.h>
#include <string.h>

/* A grid may have a size and a start cell above it, which read as moves, and a few other lines. */
enum { MOVES_ABOVE_A_GRID = 2, LINES_ABOVE_A_GRID = 8, MAX_TITLE_LINES = 5 };

/* How far the current game has been read. */
typedef struct {
    Found pending; /* what the latest line holds, until gamefile_next() has returned it */
    bool has_version, has_quit, reported_late_move;
    bool set_up;        /* the game is up to date with the setup */
    bool layout_ended;  /* no row may come now */
    bool has_mixed_row; /* a row of the layout has both a mine and a safe cell */
    long command_lines;
    long waiting_row_line; /* if a row is waiting for its column, its line */
    long doubtful_line;    /* what goes to the Finding if the latest moves are played */
    Steps steps;
    Notation notation;
} Progress;

struct GameFile {
    ReadAs read_as;
    Settings settings;
    const Game *handout;
    Game *game;
    Finding *finding;
    bool is_mbf;
    Progress now;

    bool again; /* the latest line has not been used yet, so it is read again */
    Input input;
    Words words;
    Commands commands;
    char left_over[ROW_TEXT_SIZE]; /* a row that never got its column */
};

static bool has_content(const GameFile *file)
{
    return file->now.has_version || file->finding->setup.line > 0 || file->now.command_lines > 0 ||
           file->now.set_up;
}

/* ---- One line. Each read_ function returns false, with the cause, if the line cannot be read.
 * Such a line has changed nothing. ---- */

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

/* It is the word and a number of one or two digits, and nothing else. "Minesweeper homework" and
 * "Minesweeper 2026" are titles. */
static bool is_version_line(const Words *words)
{
    return words->count == 2 && strcmp(words->word[0], "minesweeper") == 0 &&
           strlen(words->word[1]) <= 2 &&
           words->word[1][strspn(words->word[1], "0123456789")] == '\0';
}

/* If the game already has content, a version line ends it. The line is then read again for the next
 * game. */
static bool read_version(GameFile *file)
{
    Finding *finding = file->finding;
    long long version = 0;
    if (is_row_left_over(file))
        return false;
    if (has_content(file)) {
        file->again = true;
        file->now.pending = FOUND_END;
    } else if (word_number(file->words.word[1], &version) && version == GAME_FILE_VERSION) {
        file->now.has_version = true;
        file->now.notation = (Notation){0};
        finding->is_versioned = finding->is_versioned || finding->game_number == 1;
    } else {
        const Echo shown = echo(file->words.word[1]);
        fail(&finding->problem,
             "this program cannot read format version \"%s\"; it reads only version %d", shown.text,
             GAME_FILE_VERSION);
        file->now.pending = FOUND_ERROR;
    }
    return true;
}

static bool read_setting(GameFile *file, Setting setting)
{
    const int values = setting == SET_NO_GUESS ? 0 : 1;
    Setup *setup = &file->finding->setup;
    Problem *problem = &file->finding->problem;
    SettingsDraft draft = setup->draft;
    if (setup->started)
        return fail(
            problem,
            "settings must come before the moves; to begin another game, write \"minesweeper 1\"");
    if (!words_have_values(&file->words, values, problem) ||
        !draft_set(&draft, setting, file->words.word[values], problem))
        return false;
    setup->draft = draft;
    setup->has_settings = true;
    if (setup->layout.rows == 0)
        setup->line = file->finding->line;
    return true;
}

static bool read_expect(GameFile *file)
{
    Finding *finding = file->finding;
    if (!words_have_values(&file->words, 1, &finding->problem))
        return false;
    const int state = word_index(file->words.word[1], state_names, 3);
    if (state < 0)
        return fail_on(&finding->problem,
                       "expect must be followed by won, lost or playing, not \"%s\"",
                       file->words.word[1]);
    finding->expected = (State)state;
    file->now.pending = FOUND_EXPECT;
    return true;
}

/* Could the handout have this row of the layout? */
static bool is_row_of_handout(const Board *handout, const Layout *layout, int row, int cols)
{
    bool fits = row <= handout->rows && cols == handout->cols;
    for (int col = 1; fits && handout->laid && col <= cols; col++)
        fits = layout->mine[row][col] == (handout->mine[row][col] == MINE);
    return fits;
}

/* In an answer, ***** or ..... is a ruled line, unless the handout has such a row there. */
static bool read_layout_row(GameFile *file)
{
    Layout *layout = &file->finding->setup.layout;
    Problem *problem = &file->finding->problem;
    int cols = 0;
    int mines = 0;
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
            mines += *cell == '*';
        }
    }
    if (layout->rows > 0 && cols != layout->cols)
        return fail(problem, "the width of this row is %d, but the width of the first is %d", cols,
                    layout->cols);
    const bool is_mixed = mines > 0 && mines < cols;
    if (file->read_as == AS_ANSWER && !is_mixed &&
        !is_row_of_handout(&file->handout->board, layout, layout->rows + 1, cols))
        return false;
    layout->rows++;
    layout->cols = cols;
    file->finding->setup.line = file->finding->line;
    file->now.has_mixed_row = file->now.has_mixed_row || is_mixed;
    file->now.set_up = false;
    return true;
}

/* "0010" could mean row 10. But near the top of a file it is a row of a grid. */
static bool is_row_of_bits(const GameFile *file)
{
    const char *word = file->words.word[0];
    return file->words.count == 1 && !file->now.has_version && file->now.command_lines <= 1 &&
           file->finding->setup.layout.rows == 0 && file->commands.waiting_row[0] == '\0' &&
           word[0] == '0' && strlen(word) >= 3 && word[strspn(word, "01")] == '\0';
}

/* Moves must fit the game's own size if it gives one, and otherwise the handout's. Rows that may be
 * only ruled lines give no size. */
static bool parse_commands(GameFile *file)
{
    const Setup *setup = &file->finding->setup;
    const bool has_layout =
        setup->layout.rows > 0 && (file->read_as == AS_GAMES || file->now.has_mixed_row);
    const Settings *size = setup->has_settings || file->handout == NULL ? &setup->draft.settings
                                                                        : &file->handout->settings;
    Commands *commands = &file->commands;
    Problem *problem = &file->finding->problem;
    if (is_row_of_bits(file))
        return fail_on(problem, "\"%s\" is not a move", file->words.word[0]);
    if (!commands_parse(commands, &file->words, has_layout ? setup->layout.rows : size->rows,
                        has_layout ? setup->layout.cols : size->cols, problem))
        return false;
    for (int i = 0; i < commands->count; i++) {
        const Action action = commands->list[i].action;
        if (action == DO_SAVE || action == DO_NEW || action == DO_RETRY || is_menu_word(action)) {
            commands_clear(commands);
            return fail(problem, "\"%s\" cannot be used in a game file", verb_for(action));
        }
    }
    return true;
}

static bool has_several_moves(const Commands *commands)
{
    int moves = 0;
    for (int i = 0; i < commands->count; i++)
        moves += is_move(commands->list[i].action);
    return moves > 1;
}

/* If the line fails with a waiting row before it, that row is to blame. But in an answer, a line
 * that fails without the row too is skipped, and the row goes on waiting. */
static bool read_commands(GameFile *file)
{
    char waiting_row[ROW_TEXT_SIZE];
    memcpy(waiting_row, file->commands.waiting_row, sizeof waiting_row);
    if (parse_commands(file)) {
        if (waiting_row[0] != '\0')
            file->now.doubtful_line = file->now.waiting_row_line;
        else
            file->now.doubtful_line = has_several_moves(&file->commands) ? file->finding->line : 0;
        file->now.waiting_row_line = file->finding->line;
        file->now.command_lines += file->commands.count > 0;
        return true;
    }
    const bool is_row_to_blame = file->read_as == AS_GAMES || parse_commands(file);
    commands_clear(&file->commands);
    memcpy(file->commands.waiting_row, waiting_row, sizeof waiting_row);
    if (is_row_to_blame)
        is_row_left_over(file);
    return false;
}

static bool begins_with_command(const Words *words)
{
    Action action = DO_OPEN;
    return word_is_numeric(words->word[0]) ||
           (find_verb(words->word[0], &action) && !is_menu_word(action));
}

/* A single number is refused here: "1 10" is a mistyped move, and not item 1 of a list. */
static bool read_commands_from(GameFile *file, const char *clean)
{
    Words *words = &file->words;
    if (clean == NULL || file->again)
        return false;
    words_replace(words, clean);
    return words->count > 0 && (words->count > 1 || !word_is_numeric(words->word[0])) &&
           begins_with_command(words) && read_commands(file);
}

/* Reads the line again: without its full stop, and then also without its list mark. */
static bool read_list_item(GameFile *file)
{
    Steps *steps = &file->now.steps;
    ListItem item;
    list_item_split(&item, &file->words, *steps);
    if (read_commands_from(file, item.text))
        return true;
    const bool is_read = read_commands_from(file, item.after_mark);
    if (item.step > 0)
        *steps = (Steps){is_read ? item.step : steps->last_read, item.step};
    if (!is_read) /* the note quotes the whole line */
        words_split(&file->words, &file->input, &file->finding->problem);
    return is_read;
}

static bool read_words(GameFile *file, bool *may_be_title)
{
    const Words *words = &file->words;
    if (words->count == 0 || is_separator(words->word[0][0]))
        return true; /* blank, or a spreadsheet's row of only separators */
    const char *first = words->word[0];
    const bool is_row = first[0] == '*' || (first[0] == '.' && !word_is_numeric(first));
    if (!is_row && begins_with_command(words))
        return read_commands(file);
    if (file->read_as == AS_GAMES && is_row_left_over(file))
        return false;
    if (is_row)
        return read_layout_row(file);
    const int setting = word_index(first, setting_names, SETTING_COUNT);
    if (setting >= 0)
        return read_setting(file, (Setting)setting);
    if (is_version_line(words))
        return read_version(file);
    if (strcmp(first, "expect") == 0)
        return read_expect(file);
    *may_be_title = !looks_mistyped(words) && !has_content(file);
    return fail_on(&file->finding->problem,
                   "unknown word \"%s\"; write a move such as 3 4, or # and a comment", first);
}

/* ---- From lines to findings ---- */

static Found refuse_as_grid(GameFile *file)
{
    const Problem first = file->finding->problem;
    fail(&file->finding->problem, "%s; a board in another notation needs --board", first.cause);
    file->finding->is_grid = true;
    return FOUND_ERROR;
}

static bool is_near_top(const GameFile *file)
{
    return file->now.command_lines <= MOVES_ABOVE_A_GRID;
}

/* The size above a grid can be a bad line too, so this reads a few more lines to look for rows. It
 * does not in a file with version lines, where those lines may belong to the next game. */
static bool is_start_of_grid(GameFile *file)
{
    Notation *seen = &file->now.notation;
    const bool may_read_on = is_near_top(file) && !file->finding->is_versioned;
    for (int i = 0; may_read_on && i < LINES_ABOVE_A_GRID && notation_rows(seen) == 0; i++)
        if (input_file_line(&file->input))
            notation_add_line(seen, &file->input, false, &file->finding->setup.layout);
    return is_near_top(file) && notation_rows(seen) > 0;
}

static Found skip_or_refuse(GameFile *file, bool may_be_title)
{
    const int grid_rows = is_near_top(file) ? notation_rows(&file->now.notation) : 0;
    if (file->read_as == AS_ANSWER && grid_rows > 1) {
        fail_on(&file->finding->problem, "\"%s\" is not a move", file->finding->text);
        return refuse_as_grid(file);
    }
    if (file->read_as == AS_GAMES &&
        (!may_be_title || grid_rows > 0 || file->finding->skipped_lines == MAX_TITLE_LINES))
        return is_start_of_grid(file) ? refuse_as_grid(file) : FOUND_ERROR;
    file->finding->skipped_lines++;
    return FOUND_SKIPPED_LINE;
}

static Found find_end(GameFile *file)
{
    Finding *finding = file->finding;
    if (ferror(file->input.stream)) {
        finding->line = 0;
        fail_to_read(&finding->problem);
        return FOUND_ERROR;
    }
    if (is_row_left_over(file)) {
        file->again = false; /* there is no line to read again */
        return skip_or_refuse(file, false);
    }
    if (has_content(file))
        return FOUND_END;
    finding->line = 1;
    fail(&finding->problem, finding->skipped_lines > 0
                                ? "the file has no layout, setting or move, so it holds no game"
                                : "the file is empty: it holds no game");
    return notation_rows(&file->now.notation) > 1 ? refuse_as_grid(file) : FOUND_ERROR;
}

static Found find_in_next_line(GameFile *file)
{
    Finding *finding = file->finding;
    const bool is_new_line = !file->again;
    if (is_new_line && !input_file_line(&file->input))
        return find_end(file);
    file->again = false;
    finding->line = file->input.number;
    finding->text = file->input.text;
    const bool is_text = words_split(&file->words, &file->input, &finding->problem);
    if (file->input.length > MAX_LINE) /* this ends the reading of the file */
        return FOUND_ERROR;
    finding->clean = is_text ? file->words.clean : "";

    bool may_be_title = false;
    bool is_read = is_text && read_words(file, &may_be_title);
    if (is_text && !is_read && file->read_as == AS_ANSWER)
        is_read = read_list_item(file);
    /* After the version line, only a comment or a bad line can be a row in another notation. */
    if (is_new_line && is_near_top(file) &&
        !(file->now.has_version && is_read && file->words.count > 0))
        notation_add_line(&file->now.notation, &file->input,
                          file->commands.next < file->commands.count, &finding->setup.layout);
    return is_read ? file->now.pending : skip_or_refuse(file, may_be_title);
}

static Found finish_setup(GameFile *file)
{
    Finding *finding = file->finding;
    Layout *layout = &finding->setup.layout;
    if (notation_hides_mines(&file->now.notation, layout)) {
        finding->line = file->now.notation.hash_line;
        fail(&finding->problem, "in a game file, # begins a comment");
        return refuse_as_grid(file);
    }
    if (file->read_as == AS_ANSWER && !file->now.has_mixed_row &&
        layout->rows < file->handout->board.rows)
        layout->rows = 0; /* those were only ruled lines */
    file->now.set_up = true;
    file->now.layout_ended = layout->rows > 0;
    return FOUND_SETUP;
}

Phrase describe_late_move(const Finding *finding)
{
    const Language language = finding->problem.language;
    if (finding->end_line == 0)
        return phrase(language, "the loaded game is over, so these moves are not played");
    return phrase(language, "the game ended at line %ld, so later moves are not played",
                  finding->end_line);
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
    if (is_move(action) && (now->has_quit || over)) {
        const bool is_first = !now->reported_late_move;
        now->reported_late_move = true;
        return is_first ? FOUND_LATE_MOVE : FOUND_NOTHING;
    }
    if (file->finding->doubtful_line == 0)
        file->finding->doubtful_line = now->doubtful_line;
    const Outcome outcome = game_play(file->game, file->finding->move, &file->finding->problem);
    now->layout_ended = now->layout_ended || (action == DO_OPEN && outcome == PLAYED);
    now->has_quit = now->reported_late_move = false;
    file->finding->end_line = game_is_over(file->game) ? file->finding->line : 0;
    if (outcome == REFUSED)
        return FOUND_ERROR;
    return outcome == PLAYED ? FOUND_MOVE : FOUND_MOVE_WITHOUT_EFFECT;
}

/* A game starts only when a line needs it, because until then a setting or a layout may come. */
Found gamefile_next(GameFile *file)
{
    Progress *now = &file->now;
    Commands *commands = &file->commands;
    file->finding->setup.started = file->finding->setup.started || now->set_up;
    if (now->pending == FOUND_NOTHING && commands->next == commands->count)
        now->pending = find_in_next_line(file);
    const Found found = now->pending;
    if (!now->set_up &&
        (commands->next < commands->count || found == FOUND_EXPECT || found == FOUND_END))
        return finish_setup(file);
    if (commands_next(commands, &file->finding->move))
        return play_command(file);
    now->pending = FOUND_NOTHING;
    return found;
}

static Found find_in_mbf(GameFile *file)
{
    if (mbf_read(&file->finding->setup.layout, file->input.stream, &file->finding->problem))
        return FOUND_END;
    return ferror(file->input.stream) ? find_end(file) : FOUND_ERROR;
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
    file->finding->setup = (Setup){.draft = {.settings = file->settings}};
    file->now = (Progress){.pending = FOUND_NOTHING};
    file->finding->end_line = file->finding->doubtful_line = 0;
    file->finding->is_grid = false;
    commands_clear(&file->commands);
    if (file->is_mbf)
        file->now.pending = find_in_mbf(file);
    return true;
}

GameFile *gamefile_open(const char *path, ReadAs read_as, const Settings *settings,
                        const Game *handout, Game *game, Finding *finding)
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
    file->read_as = read_as;
    file->settings = *settings;
    file->handout = handout;
    file->is_mbf = mbf_is_name(path);
    input_start(&file->input, stream);
    return file;
}

void gamefile_close(GameFile *file)
{
    input_close(file->input.stream);
    free(file);
}
