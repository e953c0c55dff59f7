/* Playing with a cursor: --keys. */
#ifndef KEYS_H
#define KEYS_H

#include "parser.h"

enum { LONG_STEP = 5 };

Cell cursor_moved(const Board *board, Cell cursor, int down, int right); /* it stops at an edge */
Action open_or_chord(const Board *board, Cell cell); /* a chord if the cell is open already */

/* Under --instant a few keys do more: Space, and an arrow with Shift or Ctrl. For any other key,
 * the action is DO_NOTHING. */
Command keys_instant(const char *key, const Board *board, Cell cursor);

/* Turns a line of keys into commands. If one key is unknown, the whole line is refused. */
bool keys_parse(Commands *commands, const char *keys, const Board *board, Cell cursor,
                Problem *problem);

/* The letter keys of the menu. Retry has no key during a game, because one slip of a finger would
 * throw the game away. */
bool keys_at_menu(char key, Action *action);

#endif
