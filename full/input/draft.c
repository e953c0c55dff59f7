/* Reading settings from text. The options, game files and the level menu all use this. */
#include "draft.h"

#include "words.h"

const char *const setting_names[SETTING_COUNT] = {
    [SET_LEVEL] = "level", [SET_ROWS] = "rows",   [SET_COLS] = "cols",        [SET_MINES] = "mines",
    [SET_SEED] = "seed",   [SET_FIRST] = "first", [SET_NO_GUESS] = "no-guess"};
static const char *const level_names[2 * LEVEL_COUNT] = {"beginner", "intermediate", "expert",
                                                         "easy",     "normal",       "hard"};

static bool set_level(SettingsDraft *draft, const char *name, Problem *problem)
{
    const int found = word_index(name, level_names, 2 * LEVEL_COUNT);
    if (found < 0)
        return fail_on(problem, "the level must be beginner, intermediate or expert, not \"%s\"",
                       name);
    Settings level = {0};
    settings_use_level(&level, found % LEVEL_COUNT);
    if (!draft->given[SET_ROWS])
        draft->settings.rows = level.rows;
    if (!draft->given[SET_COLS])
        draft->settings.cols = level.cols;
    if (!draft->given[SET_MINES])
        draft->settings.mines = level.mines;
    return true;
}

bool read_count(int *count, const char *word, int most, const char *refusal, Problem *problem)
{
    long long number = 0;
    if (!word_number(word, &number) || number < 1 || number > most) {
        const Echo shown = echo(word);
        return fail(problem, refusal, most, shown.text);
    }
    *count = (int)number;
    return true;
}

/* The allowed range depends on the size, which may be given later. So a number that is out of range
 * becomes 0 here, and settings_check() refuses it. */
static bool set_mines(int *mines, const char *word, Problem *problem)
{
    long long number = 0;
    if (!word_number(word, &number))
        return fail_on(
            problem, "mines must be a whole number from 1 to rows x columns - 1, not \"%s\"", word);
    *mines = number >= 1 && number < (long long)ROWS * COLS ? (int)number : 0;
    return true;
}

static bool set_rule(FirstRule *rule, const char *name, Problem *problem)
{
    const int found = word_index(name, rule_names, 3);
    if (found < 0)
        return fail_on(problem, "the first move must be open, safe or any, not \"%s\"", name);
    *rule = (FirstRule)found;
    return true;
}

bool read_seed(const char *word, uint32_t *seed, Problem *problem)
{
    long long number = 0;
    if (!word_number(word, &number) || number < 0 || number > UINT32_MAX)
        return fail_on(problem, "the seed must be from 0 to 4294967295, not \"%s\"", word);
    *seed = (uint32_t)number;
    return true;
}

bool draft_set(SettingsDraft *draft, Setting setting, const char *value, Problem *problem)
{
    Settings *settings = &draft->settings;
    draft->given[setting] = true;
    switch (setting) {
    case SET_LEVEL:
        return set_level(draft, value, problem);
    case SET_ROWS:
        return read_count(&settings->rows, value, ROWS,
                          MESSAGE("rows must be from 1 to %d, not \"%s\""), problem);
    case SET_COLS:
        return read_count(&settings->cols, value, COLS,
                          MESSAGE("columns must be from 1 to %d, not \"%s\""), problem);
    case SET_MINES:
        return set_mines(&settings->mines, value, problem);
    case SET_SEED:
        settings->has_seed = true;
        return read_seed(value, &settings->seed, problem);
    case SET_FIRST:
        return set_rule(&settings->first, value, problem);
    default:
        settings->no_guess = true;
        return true;
    }
}
