/* Reading the command line and the environment into Options. */
#include "options.h"

#include "../input/draft.h"
#include "../input/words.h"
#include "../text/wrap.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_GAMES = 1000000000 };

/* The options other than the settings. */
typedef enum {
    OPT_LANG,
    OPT_SCORES,
    OPT_LOAD,
    OPT_BOARD,
    OPT_RECORD,
    OPT_ANALYSE,
    OPT_MATCH,
    OPT_DEAL,
    OPT_HARD_STEPS,
    OPT_AUTOPLAY,
    OPT_REPLAY,
    OPT_GRADE,
    OPT_REVIEW,
    OPT_BOT,
    OPT_KEYS,
    OPT_INSTANT,
    OPT_COLOR,
    OPT_QUIET,
    OPT_VERSION,
    OPTION_COUNT
} Option;

static const struct {
    const char *name;
    bool takes_value;
} known_options[OPTION_COUNT] = {
    [OPT_LANG] = {"--lang", true},
    [OPT_SCORES] = {"--scores", true},
    [OPT_LOAD] = {"--load", true},
    [OPT_BOARD] = {"--board", true},
    [OPT_RECORD] = {"--record", true},
    [OPT_ANALYSE] = {"--analyse", true},
    [OPT_MATCH] = {"--match", true},
    [OPT_DEAL] = {"--deal", true},
    [OPT_HARD_STEPS] = {"--hard-steps", true},
    [OPT_AUTOPLAY] = {"--autoplay", true},
    [OPT_REPLAY] = {"--replay", false},
    [OPT_GRADE] = {"--grade", false},
    [OPT_REVIEW] = {"--review", false},
    [OPT_BOT] = {"--bot", false},
    [OPT_KEYS] = {"--keys", false},
    [OPT_INSTANT] = {"--instant", false},
    [OPT_COLOR] = {"--color", false},
    [OPT_QUIET] = {"--quiet", false},
    [OPT_VERSION] = {"--version", false},
};

/* The options that choose a mode. Only one may be given. */
static const struct {
    Option option;
    Mode mode;
} mode_options[] = {{OPT_REPLAY, MODE_REPLAY},   {OPT_BOT, MODE_BOT},
                    {OPT_DEAL, MODE_DEAL},       {OPT_AUTOPLAY, MODE_AUTOPLAY},
                    {OPT_ANALYSE, MODE_ANALYSE}, {OPT_MATCH, MODE_MATCH},
                    {OPT_GRADE, MODE_GRADE},     {OPT_REVIEW, MODE_REVIEW}};

static const Option clashes[][2] = {{OPT_LOAD, OPT_BOARD},    {OPT_RECORD, OPT_DEAL},
                                    {OPT_RECORD, OPT_REPLAY}, {OPT_RECORD, OPT_ANALYSE},
                                    {OPT_LOAD, OPT_ANALYSE},  {OPT_BOARD, OPT_ANALYSE},
                                    {OPT_RECORD, OPT_GRADE},  {OPT_LOAD, OPT_MATCH},
                                    {OPT_BOARD, OPT_MATCH},   {OPT_RECORD, OPT_REVIEW}};

typedef struct {
    Options *options;
    SettingsDraft draft;
    const char *values[OPTION_COUNT]; /* NULL if not given; "" for one without a value */
    char **next;                      /* the next argument */
    bool only_files;                  /* "--" has been given */
    Problem *problem;
} Reader;

static const char *environment(const char *name)
{
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : NULL;
}

/* ISO C cannot ask the terminal for its size. So full/keys.sh puts it in LINES and COLUMNS. */
static int window_size(const char *variable, int usual)
{
    const char *value = environment(variable);
    long long size = 0;
    if (value == NULL || !word_number(value, &size) || size < 1 || size > 9999)
        return usual;
    return (int)size;
}

static Language language_of_locale(void)
{
    static const char *const names[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < 3; i++) {
        const char *locale = environment(names[i]);
        if (locale != NULL)
            return strncmp(locale, "zh", 2) == 0 ? CHINESE : ENGLISH;
    }
    return ENGLISH;
}

static const char *default_scores(Options *options)
{
    const char *home = environment("HOME") ? environment("HOME") : environment("USERPROFILE");
    const size_t size = sizeof options->default_scores;
    if (home == NULL ||
        (size_t)snprintf(options->default_scores, size, "%s/.minesweeper-scores", home) >= size)
        return NULL;
    return options->default_scores;
}

/* For a run that has no --seed. With time() alone, two runs in the same second would get the same
 * board. */
static uint32_t random_seed(void)
{
    Random random = {0};
    random.state = (uint64_t)time(NULL) * 1000000000U + (uint64_t)clock();
    /* On most systems this address differs in each run. */
    random.state += (uint64_t)(uintptr_t)&random << 16;
#ifdef TIME_UTC
    struct timespec now;
    if (timespec_get(&now, TIME_UTC) != 0)
        random.state += (uint64_t)now.tv_nsec;
#else
    /* MinGW has no timespec_get(). The number of loops until clock() changes varies too. */
    for (const clock_t start = clock(); start != (clock_t)-1 && clock() == start;)
        random.state++;
#endif
    const uint32_t high = (uint32_t)random_below(&random, 65536);
    return high * 65536 + (uint32_t)random_below(&random, 65536);
}

/* Takes an option's value from after its '=', or else from the next argument. */
static bool take_value(Reader *reader, const char *name, bool needed, const char **value)
{
    if (!needed)
        return *value == NULL || fail(reader->problem, "%s takes no value", name);
    if (*value == NULL && *reader->next != NULL && strncmp(*reader->next, "--", 2) != 0)
        *value = *reader->next++;
    return (*value != NULL && **value != '\0') || fail(reader->problem, "%s needs a value", name);
}

static bool find_language(const char *name, Language *language)
{
    static const char *const names[] = {[ENGLISH] = "en", [CHINESE] = "zh"};
    const int found = word_index(name, names, 2);
    if (found >= 0)
        *language = (Language)found;
    return found >= 0;
}

/* Returns -1 if there is no such option. */
static int find_option(const char *name)
{
    for (int option = 0; option < OPTION_COUNT; option++)
        if (word_index(name, &known_options[option].name, 1) == 0)
            return option;
    return -1;
}

static bool takes_files(Option option)
{
    return option == OPT_REPLAY || option == OPT_GRADE || option == OPT_REVIEW;
}

static bool refuse_argument(const char *argument, Problem *problem)
{
    if (argument[0] == '-')
        return fail_on(problem, "unknown option \"%s\"; --help lists the options", argument);
    return fail_on(problem,
                   "\"%s\" is not an option; to play a saved game use --load FILE, and to watch "
                   "one use --replay FILE",
                   argument);
}

static bool read_argument(Reader *reader)
{
    char *argument = *reader->next++;
    Options *options = reader->options;
    if (!reader->only_files && strcmp(argument, "--") == 0) {
        reader->only_files = true;
        return true;
    }
    if (reader->only_files || strncmp(argument, "--", 2) != 0) {
        if (reader->values[OPT_REPLAY] == NULL && reader->values[OPT_GRADE] == NULL &&
            reader->values[OPT_REVIEW] == NULL)
            return refuse_argument(argument, reader->problem);
        options->files[options->file_count++] = argument;
        return true;
    }
    char name[16] = "";
    const int length = (int)strcspn(argument, "=");
    const char *value = argument[length] == '=' ? &argument[length + 1] : NULL;
    snprintf(name, sizeof name, "%.*s", length, argument);
    const int setting =
        strncmp(name, "--", 2) == 0 ? word_index(&name[2], setting_names, SETTING_COUNT) : -1;
    if (setting >= 0)
        return take_value(reader, name, setting != SET_NO_GUESS, &value) &&
               draft_set(&reader->draft, (Setting)setting, value, reader->problem);
    const int option = find_option(strcmp(name, "--analyze") == 0 ? "--analyse" : name);
    if (option < 0)
        return fail_on(reader->problem, "unknown option \"%s\"; --help lists the options",
                       argument);
    if (takes_files((Option)option) && value != NULL)
        options->files[options->file_count++] = &argument[length + 1];
    else if (!take_value(reader, name, known_options[option].takes_value, &value))
        return false;
    reader->values[option] = value != NULL ? value : "";
    if (option == OPT_LANG && !find_language(value, &options->style.language))
        return fail_on(reader->problem, "the language must be en or zh, not \"%s\"", value);
    reader->problem->language = options->style.language;
    return true;
}

static bool fail_on_clash(const Reader *reader, Option a, Option b)
{
    return fail(reader->problem, "%s cannot be used with %s", known_options[a].name,
                known_options[b].name);
}

/* Checks the value or the files that the mode's option needs. */
static bool check_mode(const Reader *reader, Option option)
{
    Options *options = reader->options;
    if (takes_files(option) && options->file_count == 0)
        return fail(reader->problem, "%s needs a value", known_options[option].name);
    if (option == OPT_DEAL || option == OPT_AUTOPLAY || option == OPT_MATCH)
        return read_count(&options->games, reader->values[option], MAX_GAMES,
                          MESSAGE("the number of games must be from 1 to %d, not \"%s\""),
                          reader->problem);
    return true;
}

static bool read_hard_steps(const Reader *reader)
{
    const char *word = reader->values[OPT_HARD_STEPS];
    long long steps = ANY_STEPS;
    if (word != NULL && reader->options->mode != MODE_DEAL)
        return fail(reader->problem,
                    "--hard-steps works only with --deal, as in --deal 1 --hard-steps 2");
    if (word != NULL && (!word_number(word, &steps) || steps < 0 || steps > 9999))
        return fail_on(reader->problem, "the hard steps must be from 0 to 9999, not \"%s\"", word);
    reader->options->hard_steps = (int)steps;
    return true;
}

static bool choose_mode(const Reader *reader)
{
    const char *const *values = reader->values;
    Options *options = reader->options;
    Option chosen = OPTION_COUNT;
    if (values[OPT_VERSION] != NULL) {
        *options = (Options){.mode = MODE_VERSION};
        return true;
    }
    for (size_t i = 0; i < sizeof mode_options / sizeof mode_options[0]; i++) {
        if (values[mode_options[i].option] == NULL)
            continue;
        if (chosen != OPTION_COUNT)
            return fail_on_clash(reader, chosen, mode_options[i].option);
        chosen = mode_options[i].option;
        options->mode = mode_options[i].mode;
    }
    if (chosen != OPTION_COUNT && options->has_pauses)
        return fail(reader->problem,
                    "minesweeper-keys is only for playing; for %s, run minesweeper",
                    known_options[chosen].name);
    for (size_t i = 0; i < sizeof clashes / sizeof clashes[0]; i++)
        if (values[clashes[i][0]] != NULL && values[clashes[i][1]] != NULL)
            return fail_on_clash(reader, clashes[i][0], clashes[i][1]);
    if (!read_hard_steps(reader))
        return false;
    /* The size of a position is not known yet, so its mines are checked when it is read. */
    return chosen == OPT_ANALYSE ||
           (settings_check(&options->settings, reader->problem) && check_mode(reader, chosen));
}

static void choose_style(const Reader *reader)
{
    Options *options = reader->options;
    Style *style = &options->style;
    const bool plays = options->mode == MODE_PLAY;
    style->color = reader->values[OPT_COLOR] != NULL;
    style->instant = plays && reader->values[OPT_INSTANT] != NULL;
    style->keys = style->instant || (plays && reader->values[OPT_KEYS] != NULL);
    options->window = (WindowSize){SCREEN_HEIGHT, SCREEN_WIDTH + 1};
    if (style->instant) {
        options->window.height = window_size("LINES", options->window.height);
        options->window.width = window_size("COLUMNS", options->window.width);
    }
}

/* --help wins over all other options, even bad ones. Only a valid --lang is still used. */
static bool asks_for_help(char *const *arguments, Language *language)
{
    bool help = false;
    for (char *const *at = arguments; *at != NULL && strcmp(*at, "--") != 0; at++) {
        static const char *const asks[] = {"--help", "-h"};
        const char *name = strncmp(*at, "--lang=", 7) == 0 ? *at + 7 : "";
        if (strcmp(*at, "--lang") == 0 && at[1] != NULL)
            name = at[1];
        find_language(name, language);
        help = help || word_index(*at, asks, 2) >= 0;
    }
    return help;
}

bool options_read(Options *options, int argc, char **argv, Problem *problem)
{
    Reader reader = {.options = options, .next = &argv[argc > 0 ? 1 : 0], .problem = problem};
    Style *style = &options->style;
    style->language = language_of_locale();
    if (asks_for_help(reader.next, &style->language)) {
        options->mode = MODE_HELP;
        return true;
    }
    problem->language = style->language;
    settings_use_level(&reader.draft.settings, 0);
    options->files = argv;
    while (*reader.next != NULL)
        if (!read_argument(&reader))
            return false;
    const char *const *values = reader.values;
    options->settings = reader.draft.settings;
    if (!options->settings.has_seed)
        options->settings.seed = random_seed();
    options->quiet = values[OPT_QUIET] != NULL;
    options->has_mines = reader.draft.given[SET_MINES];
    options->load = values[OPT_LOAD];
    options->board = values[OPT_BOARD];
    options->position = values[OPT_ANALYSE];
    options->record = values[OPT_RECORD];
    options->scores = values[OPT_SCORES] != NULL ? values[OPT_SCORES] : default_scores(options);
    options->has_pauses = values[OPT_INSTANT] != NULL && environment("MINESWEEPER_PAUSES") != NULL;
    if (!choose_mode(&reader))
        return false;
    choose_style(&reader);
    return true;
}
