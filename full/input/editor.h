/* Editing a typed command under --instant. */
#ifndef INPUT_EDITOR_H
#define INPUT_EDITOR_H

#include "line.h"

/* Backspace removes the last character of the line, and a key that can be shown is added to it. */
void editor_take_key(Input *input, const char *key);

/* A pasted line end or tab becomes a space. */
void editor_take_pasted(Input *input, const char *character);

/* The prompt, the end of the line, and a _ where the next character goes. */
Phrase editor_show(const Input *input, const char *prompt);

#endif
