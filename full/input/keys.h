/* Playing with a cursor: --keys. */
#ifndef KEYS_H
#define KEYS_H

#include "parser.h"

Action open_or_chord(const Board *board, Cell cell); /* a chord if the cell is open already */

/* The command for one key under --instant, or DO_NOTHING. There Space makes a chord too, and an
 * arrow with Shift or Ctrl takes a long step. */
Command keys_instant(const char *key, const Board *board, Cell cursor);
bool is_game_key(const char *key);

/* Turns a line of keys into commands. If one key is unknown, the whole line is refused. */
bool keys_parse(Commands *commands, const char *keys, const Board *board, Cell cursor,
                Problem *problem);

/* The letter keys of the menu. Retry has no key during a game, because one slip of a finger would
 * throw the game away. */
bool keys_at_menu(char key, Action *action);

#endif
