/* Waiting for the player under --instant. */
#ifndef SCREENS_INSTANT_H
#define SCREENS_INSTANT_H

#include "../session/session.h"

/* Draws the window, and waits for a key, a click or a typed line. session->source says which came.
 * A key or a click is left in session->commands, and a line in session->input. `prompt` is shown
 * only for IN_TYPING. Returns false when input ends. */
bool instant_read(Session *session, const char *prompt, Screens screens);

/* Shows a question, and waits for the answer. Only y or its button says yes. */
bool instant_ask(Session *session, Phrase question);

#endif
