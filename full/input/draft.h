/* Reading settings from words. */
#ifndef INPUT_DRAFT_H
#define INPUT_DRAFT_H

#include "../game/settings.h"

typedef enum {
    SET_LEVEL,
    SET_ROWS,
    SET_COLS,
    SET_MINES,
    SET_SEED,
    SET_FIRST,
    SET_NO_GUESS, /* the only one that takes no value */
    SETTING_COUNT
} Setting;

/* Settings that are being given one at a time. A level does not replace rows, columns or mines that
 * were given by name, so the order does not matter. */
typedef struct {
    Settings settings;
    bool given[SETTING_COUNT];
} SettingsDraft;

extern const char *const setting_names[SETTING_COUNT];

bool draft_set(SettingsDraft *draft, Setting setting, const char *value, Problem *problem);
bool read_count(int *count, const char *word, int most, const char *refusal, Problem *problem);
bool read_seed(const char *word, uint32_t *seed, Problem *problem);

#endif
