/* Saving a game. It replaces no file that holds anything but games. */
#ifndef FILES_SAVE_H
#define FILES_SAVE_H

#include "../game/game.h"

bool save_game(const char *path, bool loaded, const Game *game, Problem *problem);

#endif
