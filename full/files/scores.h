/* Best times. Each win adds a line to the file, and nothing is ever rewritten. So games that run at
 * the same time cannot lose each other's times. docs/files.md has the format. */
#ifndef SCORES_H
#define SCORES_H

#include "../game/settings.h"

#include <time.h>

enum { DATE_LENGTH = 10 };

typedef struct {
    Settings settings;
    long seconds;
    char date[DATE_LENGTH + 1];
} Score;

/* `path` may be NULL when there is nowhere to keep them. */
long scores_best(const char *path, const Settings *settings);
bool scores_add(const char *path, const Settings *settings, long seconds, time_t now,
                Problem *problem);

/* The best score of each kind, small boards first. The caller frees them. */
Score *scores_list(const char *path, int *count);

#endif
