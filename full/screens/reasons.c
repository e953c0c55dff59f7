/* The solver's reasons in words, for players and for bots. */
#include "reasons.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void add_reason(Reasons *reasons, const char *message, ...) PRINTF_LIKE(2);

static void add_reason(Reasons *reasons, const char *message, ...)
{
    Phrase *added = &reasons->list[reasons->count++];
    va_list arguments;
    va_start(arguments, message);
    vsnprintf(added->text, sizeof added->text, translate(reasons->language, message), arguments);
    va_end(arguments);
}

Phrase percentage(int risk)
{
    const int tenths = risk_in(risk, 1000);
    Phrase shown;
    if (tenths % 10 == 0)
        snprintf(shown.text, sizeof shown.text, "%d%%", tenths / 10);
    else
        snprintf(shown.text, sizeof shown.text, "%d.%d%%", tenths / 10, tenths % 10);
    return shown;
}

/* "1,2, 1,3 and 2,3" would be hard to read, so three or more cells get brackets: "(1,2), (1,3) and
 * (2,3)". */
static Phrase list_of(Language language, const Near *near)
{
    Phrase list = {""};
    for (int i = 0; i < near->count; i++) {
        const size_t used = strlen(list.text);
        const char *joint = translate(language, i == near->count - 1 ? " and " : ", ");
        snprintf(&list.text[used], sizeof list.text - used,
                 near->count > 2 ? "%s(%d,%d)" : "%s%d,%d", i == 0 ? "" : joint, near->cells[i].row,
                 near->cells[i].col);
    }
    return list;
}

Phrase about_cells(Language language, const char *one, const char *many, const Near *near)
{
    const Phrase list = list_of(language, near);
    return phrase(language, near->count > 1 ? many : one, list.text);
}

/* Adds a fact that is not about one number. `mine` is true if the argument proves a mine. */
static void add_general_fact(Reasons *reasons, const Board *board, const Fact *fact, bool mine)
{
    const Cell a = fact->a;
    if (fact->claim == FACT_MINES_LEFT && fact->count == board->mines)
        add_reason(reasons, "the mine total is %d, and no mine can be proved yet", fact->count);
    else if (fact->claim == FACT_MINES_LEFT)
        add_reason(reasons, "%d of the %d mines can be proved, which leaves %d to place",
                   board->mines - fact->count, board->mines, fact->count);
    else if (fact->claim == FACT_NONE_LEFT)
        add_reason(reasons, "every mine can be proved (%d in total), so %d,%d is safe", fact->count,
                   a.row, a.col);
    else if (fact->claim == FACT_NO_WAY)
        add_reason(reasons,
                   mine ? "try no mine at %d,%d: no arrangement then satisfies all these numbers, "
                          "so it is a mine"
                        : "try a mine at %d,%d: no arrangement then satisfies all these numbers, "
                          "so it is safe",
                   a.row, a.col);
    else if (fact->claim == FACT_NO_WAY_TOTAL)
        add_reason(reasons,
                   mine
                       ? "try no mine at %d,%d: no arrangement then satisfies these numbers with a "
                         "total of exactly %d, so it is a mine"
                       : "try a mine at %d,%d: no arrangement then satisfies these numbers with a "
                         "total of exactly %d, so it is safe",
                   a.row, a.col, fact->count);
    else if (fact->claim == FACT_ALL_LAYOUTS)
        add_reason(reasons,
                   mine ? "%d,%d is a mine in every arrangement that fits the numbers and the mine "
                          "total of %d"
                        : "%d,%d is safe in every arrangement that fits the numbers and the mine "
                          "total of %d",
                   a.row, a.col, fact->count);
    else
        add_reason(reasons,
                   board->laid
                       ? "%d,%d is the start of this board, and the start is never a mine"
                       : "the first move never hits a mine, and %d,%d is a good place to start",
                   a.row, a.col);
}

/* Adds what two numbers prove together. What each of them needs has been said already. */
static void add_shared_fact(Reasons *reasons, const Fact *fact, const char *conclusion)
{
    const Cell a = fact->a;
    const Cell b = fact->b;
    const Phrase shared = list_of(reasons->language, &fact->given);
    if (fact->claim == FACT_SHARED_SAFE)
        add_reason(reasons,
                   "%d,%d must have at least %d in the shared cells %s, and that is all that %d,%d "
                   "needs, so %s",
                   b.row, b.col, fact->count, shared.text, a.row, a.col, conclusion);
    else if (fact->count == 0)
        add_reason(reasons, "then %d,%d has no other place for its mines, so %s", b.row, b.col,
                   conclusion);
    else
        add_reason(reasons,
                   "%d,%d allows at most %d in the shared cells %s, and %d,%d needs more, so %s",
                   a.row, a.col, fact->count, shared.text, b.row, b.col, conclusion);
}

static void add_fact(Reasons *reasons, const Board *board, const Fact *fact)
{
    const Language language = reasons->language;
    const Cell a = fact->a;
    const char number = board->show[a.row][a.col];
    const Phrase cells = list_of(language, &fact->cells);
    const Phrase given =
        about_cells(language, MESSAGE("the mine at %s"), MESSAGE("the mines at %s"), &fact->given);
    const Phrase safe =
        about_cells(language, MESSAGE("%s is safe"), MESSAGE("%s are safe"), &fact->cells);
    const Phrase mines =
        about_cells(language, MESSAGE("%s is a mine"), MESSAGE("%s are mines"), &fact->cells);
    const bool filled = fact->claim == FACT_FILLED;
    if (fact->claim == FACT_NEEDS && fact->given.count > 0)
        add_reason(reasons, "the %c at %d,%d touches %s, and needs %d more among %s", number, a.row,
                   a.col, given.text, fact->count, cells.text);
    else if ((filled || fact->claim == FACT_NEEDS) && fact->count == 1)
        add_reason(reasons,
                   filled ? "the %c at %d,%d has only one closed neighbour, so %s is a mine"
                          : "the %c at %d,%d needs one mine among %s",
                   number, a.row, a.col, cells.text);
    else if (filled || fact->claim == FACT_NEEDS)
        add_reason(reasons,
                   filled ? "the %c at %d,%d has only %d closed neighbours, so %s are mines"
                          : "the %c at %d,%d needs %d mines among %s",
                   number, a.row, a.col, fact->count, cells.text);
    else if (fact->claim == FACT_SATISFIED && number == ZERO)
        add_reason(reasons, "the empty cell at %d,%d touches no mine, so %s", a.row, a.col,
                   safe.text);
    else if (fact->claim == FACT_SATISFIED)
        add_reason(reasons, "the %c at %d,%d already touches %s, so %s", number, a.row, a.col,
                   given.text, safe.text);
    else
        add_shared_fact(reasons, fact, fact->claim == FACT_SHARED_SAFE ? safe.text : mines.text);
}

static bool is_about_a_number(Claim claim)
{
    return claim == FACT_FILLED || claim == FACT_SATISFIED || claim == FACT_NEEDS ||
           claim == FACT_SHARED_MINES || claim == FACT_SHARED_SAFE;
}

void reasons_add_remark(Reasons *reasons, const char *message, Cell cell, ReasonKind kind)
{
    reasons->kind[reasons->count] = kind;
    add_reason(reasons, message, cell.row, cell.col);
}

void reasons_add_argument(Reasons *reasons, const Board *board, const Argument *argument)
{
    if (argument->shortened)
        add_reason(reasons, "(earlier steps, which prove some of the mines below, are left out)");
    for (int i = 0; i < argument->count; i++)
        if (is_about_a_number(argument->facts[i].claim))
            add_fact(reasons, board, &argument->facts[i]);
        else
            add_general_fact(reasons, board, &argument->facts[i], argument->is_mine);
}

void reasons_add_hint(Reasons *reasons, const Board *board, const Hint *hint)
{
    const Language language = reasons->language;
    const Cell cell = hint->cell;
    if (hint->risk > 0) {
        const Phrase risk = percentage(hint->risk);
        add_reason(reasons,
                   hint->exact ? "no cell can be proved safe, so a guess is "
                                 "needed; the best is %d,%d, with a risk of %s"
                               : "no safe cell was found within the work limit; "
                                 "%d,%d has an approximate risk of %s",
                   cell.row, cell.col, risk.text);
        if (board->show[cell.row][cell.col] == FLAG)
            add_reason(reasons, "remove the flag there first");
    }
    reasons_add_argument(reasons, board, &hint->argument);
    if (hint->wrong_flags.count > 0) {
        const Phrase wrong =
            about_cells(language, MESSAGE("the flag at %s must be wrong: remove it"),
                        MESSAGE("the flags at %s must be wrong: remove them"), &hint->wrong_flags);
        add_reason(reasons, "%s", wrong.text);
    }
}
