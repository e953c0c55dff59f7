/* Asking the player. A bad line gets its message and the prompt again, so only good ones come back.
 * When input ends, the answer is DO_QUIT. */
#ifndef PROMPT_H
#define PROMPT_H

#include "../input/editor.h"
#include "../session/session.h"

Command ask_choice(Session *session); /* at the menu */
Command ask_move(Session *session);   /* in a game */

/* Reads one line, which may be blank, into session->words. False when input ends. */
bool ask_words(Session *session, const char *prompt, Want want);

/* Forgets the moves that were typed on one line with the move that ended the game. */
void drop_late_moves(Session *session);

#endif
