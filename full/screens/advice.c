#include "advice.h"

#include "grid.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char text[160];
} Phrase;

int risk_in(int risk, int whole)
{
    const int parts = (int)(((long long)risk * whole + CERTAIN / 2) / CERTAIN);
    if (parts == 0 && risk > 0)
        return 1;
    return parts == whole && risk < CERTAIN ? whole - 1 : parts;
}

/* "12.5%", or "50%" */
static Phrase percentage(int risk)
{
    const int tenths = risk_in(risk, 1000);
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, tenths % 10 == 0 ? "%d%%" : "%d.%d%%", tenths / 10,
             tenths % 10);
    return phrase;
}

/* "1,2, 1,3 and 2,3" would be hard to read, so the commas between cells are left out. */
static Phrase list_of(Language language, const Near *near)
{
    Phrase list = {""};
    for (int i = 0; i < near->count; i++) {
        const size_t used = strlen(list.text);
        const char *joint = translate(language, i == near->count - 1 ? " and " : " ");
        snprintf(&list.text[used], sizeof list.text - used, "%s%d,%d", i == 0 ? "" : joint,
                 near->cells[i].row, near->cells[i].col);
    }
    return list;
}

static Phrase about(Language language, const char *one, const char *many, const Near *near)
{
    const Phrase list = list_of(language, near);
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, translate(language, near->count > 1 ? many : one),
             list.text);
    return phrase;
}

/* A fact that counting has shown, or the first-move rule. */
static void say_general_fact(Language language, const Board *board, const Fact *fact)
{
    const Cell a = fact->a;
    if (fact->claim == FACT_MINES_LEFT)
        say(language, "the numbers alone prove %d of the %d mines, which leaves %d to place",
            board->mines - fact->count, board->mines, fact->count);
    else if (fact->claim == FACT_NONE_LEFT)
        say(language, "the numbers already prove every mine (%d in total), so %d,%d is safe",
            fact->count, a.row, a.col);
    else if (fact->claim == FACT_NO_WAY)
        say(language,
            "try a mine at %d,%d: no arrangement then satisfies all these numbers, so it is safe",
            a.row, a.col);
    else if (fact->claim == FACT_NO_WAY_TOTAL)
        say(language,
            "try a mine at %d,%d: no arrangement then satisfies these numbers with a "
            "total of exactly %d, so it is safe",
            a.row, a.col, fact->count);
    else if (fact->claim == FACT_ALL_LAYOUTS)
        say(language,
            "%d,%d is free in every arrangement that fits the numbers and the mine total of %d",
            a.row, a.col, fact->count);
    else
        say(language, "the first move never hits a mine, and %d,%d is a good place to start", a.row,
            a.col);
}

static void say_fact(Language language, const Board *board, const Fact *fact)
{
    const Cell a = fact->a;
    const Cell b = fact->b;
    const char number = board->show[a.row][a.col];
    const Phrase cells = list_of(language, &fact->cells);
    const Phrase shared = list_of(language, &fact->given);
    const Phrase given =
        about(language, MESSAGE("the mine at %s"), MESSAGE("the mines at %s"), &fact->given);
    const Phrase safe =
        about(language, MESSAGE("%s is safe"), MESSAGE("%s are safe"), &fact->cells);
    const Phrase mines =
        about(language, MESSAGE("%s is a mine"), MESSAGE("%s are mines"), &fact->cells);
    const bool filled = fact->claim == FACT_FILLED;
    if (fact->claim == FACT_NEEDS && fact->given.count > 0)
        say(language, "the %c at %d,%d touches %s, and needs %d more among %s", number, a.row,
            a.col, given.text, fact->count, cells.text);
    else if ((filled || fact->claim == FACT_NEEDS) && fact->count == 1)
        say(language,
            filled ? "the %c at %d,%d has only one closed neighbour, so %s is a mine"
                   : "the %c at %d,%d needs one mine among %s",
            number, a.row, a.col, cells.text);
    else if (filled || fact->claim == FACT_NEEDS)
        say(language,
            filled ? "the %c at %d,%d has only %d closed neighbours, so %s are mines"
                   : "the %c at %d,%d needs %d mines among %s",
            number, a.row, a.col, fact->count, cells.text);
    else if (fact->claim == FACT_SATISFIED && number == ZERO)
        say(language, "the empty cell at %d,%d touches no mine, so %s", a.row, a.col, safe.text);
    else if (fact->claim == FACT_SATISFIED)
        say(language, "the %c at %d,%d already touches %s, so %s", number, a.row, a.col, given.text,
            safe.text);
    else if (fact->claim == FACT_SHARED_MINES)
        say(language,
            "%d,%d allows at most %d among the shared cells (%s), and %d,%d needs more, so %s",
            a.row, a.col, fact->count, shared.text, b.row, b.col, mines.text);
    else if (fact->claim == FACT_SHARED_SAFE)
        say(language,
            "%d,%d must have at least %d among the shared cells (%s), which is all "
            "that %d,%d needs, so %s",
            b.row, b.col, fact->count, shared.text, a.row, a.col, safe.text);
    else
        say_general_fact(language, board, fact);
}

void advice_reasons(Language language, const Board *board, const Hint *hint, const char *between)
{
    const Cell cell = hint->cell;
    if (hint->risk > 0) {
        const Phrase risk = percentage(hint->risk);
        say(language,
            hint->exact ? "no cell can be proved safe, so a guess is needed; the best is %d,%d, "
                          "with a risk of %s"
                        : "no safe cell was found within the work limit; %d,%d has an approximate "
                          "risk of %s",
            cell.row, cell.col, risk.text);
        if (board->show[cell.row][cell.col] == FLAG)
            printf("%s%s", between, translate(language, "take off the flag there first"));
    }
    if (hint->argument.shortened)
        printf("%s%s",
               translate(language,
                         "(earlier steps, which prove some of the mines below, are left out)"),
               between);
    for (int i = 0; i < hint->argument.count; i++) {
        fputs(i > 0 ? between : "", stdout);
        say_fact(language, board, &hint->argument.facts[i]);
    }
    if (hint->wrong_flags.count > 0) {
        const Phrase wrong =
            about(language, MESSAGE("the flag at %s must be wrong: take it off"),
                  MESSAGE("the flags at %s must be wrong: take them off"), &hint->wrong_flags);
        printf("%s%s", between, wrong.text);
    }
    putchar('\n');
}

Hint advice_find(Solver *solver, const Game *game)
{
    Hint hint;
    solver_hint(solver, view_of(&game->board), game_protection(game), &hint);
    return hint;
}

void advice_hint(const Screen *screen, const Board *board, const Hint *hint)
{
    say(screen->language, hint->risk == 0 ? "Hint: %d,%d is safe.\n" : "Hint: guess %d,%d.\n",
        hint->cell.row, hint->cell.col);
    fputs("  - ", stdout);
    advice_reasons(screen->language, board, hint, "\n  - ");
}

void advice_odds(const Screen *screen, const Board *board, Solver *solver)
{
    const Odds *odds = solver_odds(solver, view_of(board));
    Percentages percentages;
    for (int row = 1; row <= board->rows; row++)
        for (int col = 1; col <= board->cols; col++)
            percentages.at[row][col] = (uint8_t)risk_in(odds->risk[row][col], 100);
    grid_odds(board, &percentages, screen->color);
    say(screen->language,
        "Chance of a mine in percent; 0 and 100 are certain. (2) is an open number.\n");
    if (!odds->exact)
        say(screen->language, "These odds are approximate: the position is past the work limit.\n");
}

/* Looks at the board as it was before the last move. If a chord hit several mines, the one that
 * was likeliest is named. */
static void explain_loss(const Screen *screen, const Game *game, Solver *solver)
{
    const int changed = game->moves[game->move_count - 1].changed;
    const Change *changes = &game->changes[game->change_count - changed];
    Board before = game->board;
    move_undo(&before, changes, changed);
    const Odds *odds = solver_odds(solver, view_of(&before));
    const bool exact = odds->exact;
    Cell hit = {0, 0};
    int risk = 0;
    for (int i = 0; i < changed; i++) {
        const Cell cell = {changes[i].row, changes[i].col};
        if (game->board.show[cell.row][cell.col] == HIT && odds->risk[cell.row][cell.col] > risk) {
            hit = cell;
            risk = odds->risk[cell.row][cell.col];
        }
    }
    const Phrase shown = percentage(risk);
    say(screen->language,
        exact ? "The risk at %d,%d was %s.\n" : "The approximate risk at %d,%d was %s.\n", hit.row,
        hit.col, shown.text);
    Hint hint;
    solver_hint(solver, view_of(&before), FIRST_ANY, &hint);
    if (hint.risk == 0)
        say(screen->language, "%d,%d was provably safe: undo, then hint, shows why.\n",
            hint.cell.row, hint.cell.col);
    else if (exact)
        say(screen->language, "No cell was provably safe: a guess was needed.\n");
}

void advice_settle(const Screen *screen, const Game *game, Solver *solver)
{
    screen_settle(screen, game);
    if (board_state(&game->board) == LOST)
        explain_loss(screen, game, solver);
}
