/* --board: a layout in someone else's notation. */
#ifndef FILES_BOARDFILE_H
#define FILES_BOARDFILE_H

#include "../game/game.h"

/* Starts `game` on it. False, after FILE:LINE: cause, if it cannot be read. */
bool boardfile_load(const char *path, const Settings *settings, Language language, Game *game);

#endif
