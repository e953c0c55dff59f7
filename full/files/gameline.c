/* One line of a game file: the version, a setting, a row of the layout, moves or `expect`.
 * Each read_ function returns false, with the cause, if the line cannot be read. Such a line has
 * changed nothing. */
#include "gamereader.h"
#include "writer.h"

#include <string.h>

bool has_content(const GameFile *file)
{
    return file->now.has_version || file->finding->setup.line > 0 || file->now.command_lines > 0 ||
           file->now.set_up;
}

/* If a row is still waiting for its column, that row is the bad line, and the latest line is read
 * again afterwards. For example, in "3" and then "4 5", the mistake is the 3. Returns false
 * if no row is waiting. */
bool blame_waiting_row(GameFile *file)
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
bool is_version_line(const Words *words)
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
    if (blame_waiting_row(file))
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

/* The commands that format 1 knows. Any other is an unknown word here. So when the game gets a new
 * command, an old file still loads, even if its title or one of its settings begins with that word.
 */
static bool is_known_in_files(Action action)
{
    static const Action known[] = {DO_OPEN,  DO_FLAG,   DO_QUESTION, DO_CHORD, DO_UNDO, DO_PEEK,
                                   DO_HINT,  DO_ODDS,   DO_BOARD,    DO_STATS, DO_HELP, DO_NEW,
                                   DO_RETRY, DO_RESUME, DO_SAVE,     DO_QUIT};
    for (size_t i = 0; i < sizeof known / sizeof known[0]; i++)
        if (action == known[i])
            return true;
    return false;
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
        if (action == DO_SAVE || action == DO_NEW || action == DO_RETRY ||
            !is_known_in_files(action)) {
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
bool read_commands(GameFile *file)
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
        blame_waiting_row(file);
    return false;
}

bool begins_with_command(const Words *words)
{
    Action action = DO_OPEN;
    return word_is_numeric(words->word[0]) ||
           (find_verb(words->word[0], &action) && is_known_in_files(action));
}

bool read_words(GameFile *file, bool *may_be_title)
{
    const Words *words = &file->words;
    if (words->count == 0 || is_separator(words->word[0][0]))
        return true; /* blank, or a spreadsheet's row of only separators */
    const char *first = words->word[0];
    const bool is_row = first[0] == '*' || (first[0] == '.' && !word_is_numeric(first));
    if (!is_row && begins_with_command(words))
        return read_commands(file);
    if (file->read_as == AS_GAMES && blame_waiting_row(file))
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
