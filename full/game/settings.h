/* What a game is played with. Options, game files and the level menu all set it through here. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "../../board.h"
#include "../text/report.h"

typedef struct {
    int rows, cols, mines;
    FirstRule first;
    bool no_guess;
    bool has_seed; /* false if the seed is only a random stand-in */
    uint32_t seed;
} Settings;

typedef enum {
    SET_LEVEL,
    SET_ROWS, /* these three in the order that the level menu asks for them */
    SET_COLS,
    SET_MINES,
    SET_SEED,
    SET_FIRST,
    SET_NO_GUESS, /* the only one that takes no value */
    SETTING_COUNT
} Setting;

/* Settings being given one at a time. A level leaves alone what has been given by name, so that the
 * order does not matter. */
typedef struct {
    Settings settings;
    bool given[SETTING_COUNT];
} Draft;

enum { LEVEL_COUNT = 3 };

typedef struct {
    char text[120];
} Description;

extern const char *const setting_names[SETTING_COUNT];
extern const char *const rule_names[3];

void settings_use_level(Settings *settings, int level);
bool settings_set(Draft *draft, Setting setting, const char *value, Problem *problem);
bool settings_read_count(int *count, const char *word, int most, Message refusal, Problem *problem);
bool settings_read_seed(const char *word, uint32_t *seed, Problem *problem);
bool settings_check(const Settings *settings, Problem *problem);
FirstRule settings_rule(const Settings *settings);
Description settings_describe(const Settings *settings, Language language);

#endif
