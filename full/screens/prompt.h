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

/* Takes back a move, and leaves a notice that says which one. */
bool undo_with_notice(Session *session, Problem *problem);

/* Under --instant, one slip of a finger must not stop a game from being ranked. If this key must be
 * pressed again, it returns true, and `problem` has the message. */
bool needs_second_press(Session *session, Action action, Problem *problem);

int tell_ranking(Session *session); /* if it has stopped since the player last heard */

/* The lines of a screen that are left for an answer, once that and the next prompt have theirs. */
int lines_for_answer(const Session *session);

#endif
