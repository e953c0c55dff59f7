/* Waiting for the player under --instant. */
#ifndef SCREENS_INSTANT_H
#define SCREENS_INSTANT_H

#include "buttons.h"

/* Draws the window, and waits for a key, a click or a typed line. session->source says which came.
 * During a game, a key or a click is left in session->commands. Anything else is left in
 * session->input, as a line. `prompt` is for WANT_TEXT. Returns false when input ends. */
bool instant_read(Session *session, const char *prompt, Want want);

#endif
