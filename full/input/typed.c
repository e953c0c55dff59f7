/* The rules that hold only for a player's lines, and not for files or bots. They keep a slip from
 * opening a cell. */
#include "typed.h"

#include <stdio.h>
#include <string.h>

/* After these words, a row and a column can only mean a cell to open. */
static bool leads_to_opening(Action action)
{
    return action == DO_OPEN || action == DO_NEW || action == DO_RETRY || action == DO_RESUME ||
           action == DO_QUIT;
}

/* The player probably meant `cell` for the command before it. */
static bool fail_on_slip(Command before, Cell cell, Problem *problem)
{
    const char *word = verb_for(before.action);
    if (is_move(before.action))
        return fail(
            problem,
            "each cell needs its own word: type %s %d %d %s %d %d; to open %d,%d, type o %d %d",
            word, before.cell.row, before.cell.col, word, cell.row, cell.col, cell.row, cell.col,
            cell.row, cell.col);
    return fail(problem, "\"%s\" takes no cell: type %s alone; to open %d,%d, type o %d %d", word,
                word, cell.row, cell.col, cell.row, cell.col);
}

bool commands_check_typed(Commands *commands, const Words *words, Problem *problem)
{
    Action first = DO_OPEN;
    if (words->count == 0 || !find_verb(words->word[0], &first) || leads_to_opening(first))
        return true;
    for (int i = 1; i < commands->count; i++) {
        if (commands->list[i].is_bare) {
            commands_clear(commands);
            return fail_on_slip(commands->list[i - 1], commands->list[i].cell, problem);
        }
    }
    return true;
}

/* Does this line go on with the word that waits? Another word replaces one that waits alone. */
static bool continues_move(const Commands *commands, const Words *words)
{
    if (commands->waiting_row[0] != '\0')
        return !line_is_quit_or_help(words);
    return word_is_numeric(words->word[0]) && !(words->count == 1 && word_is_quit(words->word[0]));
}

/* Is the line only a move's word, or that and a row? "?" alone asks for help. */
static bool is_half_of_move(const Words *words)
{
    Action action = DO_NOTHING;
    const bool is_short =
        words->count == 1 || (words->count == 2 && word_is_numeric(words->word[1]));
    return is_short && find_verb(words->word[0], &action) && is_move(action) &&
           !line_is_quit_or_help(words);
}

/* The half move is checked by parsing it with a 1 for each number that it lacks. */
static bool wait_for_rest(Commands *commands, Words *words, int rows, int cols, Problem *problem)
{
    const bool has_row = words->count == 2;
    while (words->count < 3)
        words->word[words->count++] = "1";
    if (!commands_parse(commands, words, rows, cols, problem))
        return false;
    const Command move = commands->list[0];
    commands_clear(commands);
    commands->waiting_word = verb_for(move.action);
    if (has_row)
        snprintf(commands->waiting_row, ROW_TEXT_SIZE, "%d", (uint8_t)move.cell.row);
    return true;
}

static bool parse_whole_or_half(Commands *commands, Words *words, int rows, int cols,
                                Problem *problem)
{
    if (commands->waiting_row[0] == '\0' && is_half_of_move(words))
        return wait_for_rest(commands, words, rows, cols, problem);
    return commands_parse(commands, words, rows, cols, problem) &&
           commands_check_typed(commands, words, problem);
}

bool commands_parse_typed(Commands *commands, Words *words, int rows, int cols, Problem *problem)
{
    char row[ROW_TEXT_SIZE];
    if (words->count == 0)
        return true;
    memcpy(row, commands->waiting_row, sizeof row);
    if (commands->waiting_word != NULL && continues_move(commands, words)) {
        /* Read this line as if the first half of the move were at its start. */
        if (row[0] != '\0')
            words_put_first(words, row);
        words_put_first(words, commands->waiting_word);
        commands_clear(commands);
    }
    const bool good = parse_whole_or_half(commands, words, rows, cols, problem);
    words->count = 0; /* one of them may be `row`, which ends here */
    return good;
}
