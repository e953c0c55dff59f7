/* The rules that hold only for a player's lines, and not for files or bots. They keep a slip from
 * opening a cell. */
#include "typed.h"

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
