/* Best times. The file is only ever added to, a line for each win, so that games running at once
 * cannot lose each other's times. docs/files.md has the format. */
#ifndef SCORES_H
#define SCORES_H

#include "../game/settings.h"

#include <time.h>

enum { NO_TIME = -1 };

/* `path` may be NULL when there is nowhere to keep them. */
long scores_best(const char *path, const Settings *settings);
bool scores_add(const char *path, const Settings *settings, long seconds, time_t now,
                Problem *problem);
void scores_show(const char *path, Language language);

#endif
