/* Reading from a terminal that is set for instant keys. */
#ifndef INPUT_EDITOR_H
#define INPUT_EDITOR_H

#include "line.h"

typedef enum { WANT_MOVE, WANT_CHOICE, WANT_CHOICE_OR_ENTER, WANT_TEXT } Want;

/* Like input_line(), for --instant. One key counts as a whole line. After ':', or with WANT_TEXT, a
 * typed line is read instead. */
bool editor_read(Input *input, Want want);

#endif
