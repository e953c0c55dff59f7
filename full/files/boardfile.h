/* --board: a layout in someone else's notation. */
#ifndef FILES_BOARDFILE_H
#define FILES_BOARDFILE_H

#include "../game/game.h"

/* Starts `game` on the file's layout. If that fails, it prints the error and returns false. */
bool boardfile_load(const char *path, const Settings *settings, Language language, Game *game);

#endif
