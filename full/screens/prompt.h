/* Asking the player for a line. */
#ifndef SCREENS_PROMPT_H
#define SCREENS_PROMPT_H

#include "../session/session.h"

/* Reads one line, which may be blank, into session->input. False when input ends. Under
 * --instant a key or a click may come instead: see instant_read(). */
bool ask_line(Session *session, const char *prompt, Screens screens);

/* The same, and it also splits the line into session->words. If the line is not text, it prints a
 * message and asks again. */
bool ask_words(Session *session, const char *prompt, Screens screens);

#endif
