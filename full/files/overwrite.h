/* Looking at a file before writing a game to it, so that nobody's other work is lost. */
#ifndef FILES_OVERWRITE_H
#define FILES_OVERWRITE_H

#include "../game/settings.h"

/* What is at a path before anything is written there. */
typedef enum { NO_FILE, EMPTY_FILE, GAME_FILE, UTF16_GAME_FILE, FORBIDDEN } FileKind;

typedef enum { REPLACE_FILE, ADD_TO_FILE } WriteKind;

/* The file that was `loaded` always counts as a game file. A file of several games may be added to,
 * but never replaced. With FORBIDDEN, `problem` says why. */
FileKind overwrite_check(const char *path, WriteKind how, bool loaded, const Settings *settings,
                         Problem *problem);

bool file_exists(const char *path);

#endif
