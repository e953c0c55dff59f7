/* Reading from a terminal that is set for instant keys. */
#ifndef INPUT_EDITOR_H
#define INPUT_EDITOR_H

#include "line.h"

typedef enum { WANT_MOVE, WANT_CHOICE, WANT_CHOICE_OR_ENTER, WANT_TEXT } Want;

/* For --instant: input_line(), where one key is a whole line unless it is ':' or text is wanted. */
bool editor_read(Input *input, Want want);

#endif
