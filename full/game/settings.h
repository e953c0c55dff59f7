/* The settings of a game: its size, its first-move rule and its seed. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "../../board.h"
#include "../text/problem.h"

typedef struct {
    int rows, cols, mines;
    FirstRule first;
    bool no_guess;
    bool has_seed; /* false if nobody gave a seed, so that `seed` is a random one */
    uint32_t seed;
} Settings;

enum { LEVEL_COUNT = 3 };

extern const char *const rule_names[3];

void settings_use_level(Settings *settings, int level);
bool settings_check(const Settings *settings, Problem *problem);
FirstRule settings_rule(const Settings *settings);
bool settings_same_kind(const Settings *a, const Settings *b); /* equal, apart from the seed? */
Phrase settings_describe(const Settings *settings, Language language);

#endif
