/* Playing with a cursor: --keys. */
#ifndef KEYS_H
#define KEYS_H

#include "parser.h"

/* Turns a line of keys into commands: all of it, or none. */
bool keys_parse(Commands *commands, const char *keys, const Board *board, Cell cursor,
                Problem *problem);

/* The menu's keys, besides its numbers. Retry is not among the game's keys, where one slip of a
 * finger would throw the game away. */
bool keys_at_menu(char key, Action *action);

#endif
