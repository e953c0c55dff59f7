/* The three levels, and which sizes and rules make a game. */
#include "settings.h"

const char *const rule_names[3] = {
    [FIRST_OPEN] = "open", [FIRST_SAFE] = "safe", [FIRST_ANY] = "any"};

static const struct {
    int rows, cols, mines;
    const char *name;
} levels[LEVEL_COUNT] = {{9, 9, 10, MESSAGE("beginner")},
                         {16, 16, 40, MESSAGE("intermediate")},
                         {16, 30, 99, MESSAGE("expert")}};

_Static_assert(ROWS >= 16 && COLS >= 30 && ROWS <= 255 && COLS <= 255,
               "the full game needs ROWS from 16 to 255 and COLS from 30 to 255");

void settings_use_level(Settings *settings, int level)
{
    settings->rows = levels[level].rows;
    settings->cols = levels[level].cols;
    settings->mines = levels[level].mines;
}

/* Do the mines fit the size? */
bool settings_check(const Settings *settings, Problem *problem)
{
    const int cells = settings->rows * settings->cols;
    if (cells == 1)
        return fail(problem, "a board needs at least 2 cells: one for a mine and one safe");
    if (settings->mines < 1 || settings->mines >= cells)
        return fail(problem, "at size %dx%d, mines must be from 1 to %d", settings->rows,
                    settings->cols, cells - 1);
    return true;
}

/* The first-move rule that applies. A no-guess board always needs FIRST_OPEN. */
FirstRule settings_rule(const Settings *settings)
{
    return settings->no_guess ? FIRST_OPEN : settings->first;
}

Phrase settings_describe(const Settings *settings, Language language)
{
    const char *name = MESSAGE("custom");
    for (int i = 0; i < LEVEL_COUNT; i++)
        if (levels[i].rows == settings->rows && levels[i].cols == settings->cols &&
            levels[i].mines == settings->mines)
            name = levels[i].name;
    const char *special = "";
    if (settings->no_guess)
        special = translate(language, ", no guessing");
    else if (settings->first != FIRST_OPEN)
        special = translate(language, settings->first == FIRST_SAFE ? ", first move safe"
                                                                    : ", first move unprotected");
    return phrase(language, "%s, %dx%d, mines: %d%s", translate(language, name), settings->rows,
                  settings->cols, settings->mines, special);
}

bool settings_same_kind(const Settings *a, const Settings *b)
{
    return a->rows == b->rows && a->cols == b->cols && a->mines == b->mines &&
           settings_rule(a) == settings_rule(b) && a->no_guess == b->no_guess;
}
