/* What the screens share in talking with the player. */
#ifndef SCREENS_PROMPT_H
#define SCREENS_PROMPT_H

#include "../input/editor.h"
#include "../session/session.h"

/* Reads one line, which may be blank, into session->input. False when input ends. */
bool ask_line(Session *session, const char *prompt, Want want);

/* The same, on into session->words. A line that is not text gets its message and the prompt again.
 */
bool ask_words(Session *session, const char *prompt, Want want);

int answer_save(Session *session);
int tell_ranking(Session *session); /* if it has stopped since the player last heard */

/* The lines of a screen that are left for an answer, once that and the next prompt have theirs. */
int lines_for_answer(const Session *session);

#endif
