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
        const char *joint = text(language, i == near->count - 1 ? MSG_AND : MSG_COMMA);
        snprintf(&list.text[used], sizeof list.text - used, "%s%d,%d", i == 0 ? "" : joint,
                 near->cells[i].row, near->cells[i].col);
    }
    return list;
}

/* Puts the cells into a message that has a singular and a plural. */
static Phrase about(Language language, Message singular, const Near *near)
{
    const Phrase list = list_of(language, near);
    const Message message = near->count > 1 ? (Message)(singular + 1) : singular;
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, text(language, message), list.text);
    return phrase;
}

/* A fact that counting has shown, or the first-move rule. */
static void say_general_fact(Language language, const Board *board, const Fact *fact)
{
    const Cell a = fact->a;
    if (fact->claim == FACT_MINES_LEFT)
        say(language, MSG_MINES_LEFT, board->mines - fact->count, board->mines, fact->count);
    else if (fact->claim == FACT_NONE_LEFT)
        say(language, MSG_NONE_LEFT, fact->count, a.row, a.col);
    else if (fact->claim == FACT_NO_WAY)
        say(language, MSG_NO_WAY, a.row, a.col);
    else if (fact->claim == FACT_NO_WAY_TOTAL)
        say(language, MSG_NO_WAY_TOTAL, a.row, a.col, fact->count);
    else if (fact->claim == FACT_ALL_LAYOUTS)
        say(language, MSG_ALL_LAYOUTS, a.row, a.col, fact->count);
    else
        say(language, MSG_FIRST_MOVE, a.row, a.col);
}

static void say_fact(Language language, const Board *board, const Fact *fact)
{
    const Cell a = fact->a;
    const Cell b = fact->b;
    const char number = board->show[a.row][a.col];
    const Phrase cells = list_of(language, &fact->cells);
    const Phrase shared = list_of(language, &fact->given);
    const Phrase given = about(language, MSG_THE_MINE, &fact->given);
    const Phrase safe = about(language, MSG_IS_SAFE, &fact->cells);
    const Phrase mines = about(language, MSG_IS_MINE, &fact->cells);
    const bool filled = fact->claim == FACT_FILLED;
    if (fact->claim == FACT_NEEDS && fact->given.count > 0)
        say(language, MSG_NEEDS_MORE, number, a.row, a.col, given.text, fact->count, cells.text);
    else if ((filled || fact->claim == FACT_NEEDS) && fact->count == 1)
        say(language, filled ? MSG_FILLED : MSG_NEEDS, number, a.row, a.col, cells.text);
    else if (filled || fact->claim == FACT_NEEDS)
        say(language, filled ? MSG_FILLED_MANY : MSG_NEEDS_MANY, number, a.row, a.col, fact->count,
            cells.text);
    else if (fact->claim == FACT_SATISFIED && number == ZERO)
        say(language, MSG_ZERO_SAFE, a.row, a.col, safe.text);
    else if (fact->claim == FACT_SATISFIED)
        say(language, MSG_SATISFIED, number, a.row, a.col, given.text, safe.text);
    else if (fact->claim == FACT_SHARED_MINES)
        say(language, MSG_SHARED_MINES, a.row, a.col, fact->count, shared.text, b.row, b.col,
            mines.text);
    else if (fact->claim == FACT_SHARED_SAFE)
        say(language, MSG_SHARED_SAFE, b.row, b.col, fact->count, shared.text, a.row, a.col,
            safe.text);
    else
        say_general_fact(language, board, fact);
}

void advice_reasons(Language language, const Board *board, const Hint *hint, const char *between)
{
    const Cell cell = hint->cell;
    if (hint->risk > 0) {
        const Phrase risk = percentage(hint->risk);
        say(language, hint->exact ? MSG_GUESS : MSG_GUESS_APPROXIMATE, cell.row, cell.col,
            risk.text);
        if (board->show[cell.row][cell.col] == FLAG)
            printf("%s%s", between, text(language, MSG_GUESS_FLAGGED));
    }
    if (hint->argument.shortened)
        printf("%s%s", text(language, MSG_SHORTENED), between);
    for (int i = 0; i < hint->argument.count; i++) {
        fputs(i > 0 ? between : "", stdout);
        say_fact(language, board, &hint->argument.facts[i]);
    }
    if (hint->wrong_flags.count > 0) {
        const Phrase wrong = about(language, MSG_WRONG_FLAG, &hint->wrong_flags);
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
    say(screen->language, hint->risk == 0 ? MSG_HINT_SAFE : MSG_HINT_GUESS, hint->cell.row,
        hint->cell.col);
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
    say(screen->language, MSG_ODDS);
    if (!odds->exact)
        say(screen->language, MSG_ODDS_APPROXIMATE);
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
    say(screen->language, exact ? MSG_FATAL : MSG_FATAL_APPROXIMATE, hit.row, hit.col, shown.text);
    Hint hint;
    solver_hint(solver, view_of(&before), FIRST_ANY, &hint);
    if (hint.risk == 0)
        say(screen->language, MSG_WAS_SAFE, hint.cell.row, hint.cell.col);
    else if (exact)
        say(screen->language, MSG_NONE_WAS_SAFE);
}

void advice_settle(const Screen *screen, const Game *game, Solver *solver)
{
    screen_settle(screen, game);
    if (board_state(&game->board) == LOST)
        explain_loss(screen, game, solver);
}
