/* The three levels, and which sizes and rules make a game. */
#include "settings.h"

#include <stdio.h>

const char *const rule_names[3] = {"open", "safe", "any"};

static const struct {
    int rows, cols, mines;
    Message name;
} levels[LEVEL_COUNT] = {
    {9, 9, 10, MSG_BEGINNER}, {16, 16, 40, MSG_INTERMEDIATE}, {16, 30, 99, MSG_EXPERT}};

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
        return fail(problem, MSG_ONE_CELL);
    if (settings->mines < 1 || settings->mines >= cells)
        return fail(problem, MSG_MINES_RANGE, settings->rows, settings->cols, cells - 1);
    return true;
}

/* The first-move rule in force: a board without guesses needs an opening to start from. */
FirstRule settings_rule(const Settings *settings)
{
    return settings->no_guess ? FIRST_OPEN : settings->first;
}

Description settings_describe(const Settings *settings, Language language)
{
    Message name = MSG_CUSTOM;
    for (int i = 0; i < LEVEL_COUNT; i++)
        if (levels[i].rows == settings->rows && levels[i].cols == settings->cols &&
            levels[i].mines == settings->mines)
            name = levels[i].name;
    const char *special = "";
    if (settings->no_guess)
        special = text(language, MSG_WITH_NO_GUESS);
    else if (settings->first != FIRST_OPEN)
        special = text(language, settings->first == FIRST_SAFE ? MSG_WITH_SAFE : MSG_WITH_ANY);
    Description description;
    snprintf(description.text, sizeof description.text, text(language, MSG_SETTINGS),
             text(language, name), settings->rows, settings->cols, settings->mines, special);
    return description;
}
