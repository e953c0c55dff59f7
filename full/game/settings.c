#include "settings.h"

#include "../input/words.h"

#include <stdio.h>

const char *const setting_names[SETTING_COUNT] = {"level", "rows",  "cols",    "mines",
                                                  "seed",  "first", "no-guess"};
const char *const rule_names[3] = {"open", "safe", "any"};

static const char *const level_names[2 * LEVEL_COUNT] = {"beginner", "intermediate", "expert",
                                                         "easy",     "normal",       "hard"};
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

static bool set_level(Draft *draft, const char *name, Problem *problem)
{
    const int found = word_index(name, level_names, 2 * LEVEL_COUNT);
    if (found < 0)
        return fail_on(problem, MSG_BAD_LEVEL, name);
    const int level = found % LEVEL_COUNT;
    if (!draft->given[SET_ROWS])
        draft->settings.rows = levels[level].rows;
    if (!draft->given[SET_COLS])
        draft->settings.cols = levels[level].cols;
    if (!draft->given[SET_MINES])
        draft->settings.mines = levels[level].mines;
    return true;
}

bool settings_read_count(int *count, const char *word, int most, Message refusal, Problem *problem)
{
    long long number = 0;
    if (!word_number(word, &number) || number < 1 || number > most) {
        const Echo shown = echo(word);
        return fail(problem, refusal, most, shown.text);
    }
    *count = (int)number;
    return true;
}

/* The range depends on a size that may be given later, so settings_check() does the refusing. */
static bool set_mines(int *mines, const char *word, Problem *problem)
{
    long long number = 0;
    if (!word_number(word, &number))
        return fail_on(problem, MSG_MINES_NUMBER, word);
    *mines = number >= 1 && number < (long long)ROWS * COLS ? (int)number : 0;
    return true;
}

static bool set_rule(FirstRule *rule, const char *name, Problem *problem)
{
    const int found = word_index(name, rule_names, 3);
    if (found < 0)
        return fail_on(problem, MSG_BAD_RULE, name);
    *rule = (FirstRule)found;
    return true;
}

bool settings_read_seed(const char *word, uint32_t *seed, Problem *problem)
{
    long long number = 0;
    if (!word_number(word, &number) || number < 0 || number > UINT32_MAX)
        return fail_on(problem, MSG_SEED_RANGE, word);
    *seed = (uint32_t)number;
    return true;
}

bool settings_set(Draft *draft, Setting setting, const char *value, Problem *problem)
{
    Settings *settings = &draft->settings;
    draft->given[setting] = true;
    switch (setting) {
    case SET_LEVEL:
        return set_level(draft, value, problem);
    case SET_ROWS:
        return settings_read_count(&settings->rows, value, ROWS, MSG_ROWS_RANGE, problem);
    case SET_COLS:
        return settings_read_count(&settings->cols, value, COLS, MSG_COLS_RANGE, problem);
    case SET_MINES:
        return set_mines(&settings->mines, value, problem);
    case SET_SEED:
        settings->has_seed = true;
        return settings_read_seed(value, &settings->seed, problem);
    case SET_FIRST:
        return set_rule(&settings->first, value, problem);
    default:
        settings->no_guess = true;
        return true;
    }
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
