/* Playing with a cursor: --keys, and --instant, where keys arrive as they are pressed. */
#ifndef KEYS_H
#define KEYS_H

#include "command.h"

typedef enum { WANT_MOVE, WANT_CHOICE, WANT_TEXT } Want;

/* Turns a line of keys into commands: all of it, or none. */
bool keys_parse(Commands *commands, const char *keys, const Board *board, Cell cursor,
                Problem *problem);

/* For --instant: input_line(), where one key is a whole line unless it is ':' or text is wanted. */
bool keys_read(Input *input, Want want);

#endif
