/* Playing with a cursor: --keys. */
#ifndef KEYS_H
#define KEYS_H

#include "parser.h"

/* Turns a line of keys into commands: all of it, or none. */
bool keys_parse(Commands *commands, const char *keys, const Board *board, Cell cursor,
                Problem *problem);

#endif
