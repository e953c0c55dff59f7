/* Turning keys into commands: a line of them under --keys, and one at a time under --instant. */
#ifndef KEYS_H
#define KEYS_H

#include "controls.h"
#include "parser.h"

/* For --keys. If one key is unknown, the whole line is refused. */
bool keys_parse(Commands *commands, const char *keys, const Board *board, Cell cursor,
                Problem *problem);

/* For --instant: the command for one key on these screens, or DO_NOTHING. There Space makes a chord
 * too, and an arrow with Shift or Ctrl takes a long step. */
Command keys_instant(const char *key, Screens screens, const Board *board, Cell cursor);

bool is_arrow(const char *key);
bool is_game_key(const char *key);
Action open_or_chord(const Board *board, Cell cell); /* a chord if the cell is open already */

#endif
