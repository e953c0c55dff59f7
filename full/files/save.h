/* Saving a game. It never replaces a file that is not a game file. */
#ifndef FILES_SAVE_H
#define FILES_SAVE_H

#include "../game/game.h"

bool save_game(const char *path, bool loaded, const Game *game, Problem *problem);

#endif
