/* Playing with a cursor: --keys. */
#ifndef KEYS_H
#define KEYS_H

#include "parser.h"

/* Turns a line of keys into commands. If one key is unknown, the whole line is refused. */
bool keys_parse(Commands *commands, const char *keys, const Board *board, Cell cursor,
                Problem *problem);

/* The letter keys of the menu. Retry has no key during a game, because one slip of a finger would
 * throw the game away. */
bool keys_at_menu(char key, Action *action);

#endif
