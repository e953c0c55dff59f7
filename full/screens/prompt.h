/* Asking and answering the player: the parts that the menu and the game screen share. */
#ifndef SCREENS_PROMPT_H
#define SCREENS_PROMPT_H

#include "buttons.h"

/* Reads one line, which may be blank, into session->input. False when input ends. Under
 * --instant a key or a click may come instead: see instant_read(). */
bool ask_line(Session *session, const char *prompt, Want want);

/* The same, and it also splits the line into session->words. If the line is not text, it prints a
 * message and asks again. */
bool ask_words(Session *session, const char *prompt, Want want);

void answer_save(Session *session);

/* Takes back a move, and leaves a notice that says which one. */
bool undo_with_notice(Session *session, Problem *problem);

/* Under --instant, one slip of a finger must not throw a game away, or stop it from being ranked.
 * Nor may a command that is typed without its colon open a cell. If this key must be pressed again,
 * it says so and returns true. */
bool ask_for_second_press(Session *session, Action action);

void tell_ranking(Session *session); /* says so if ranking has just stopped */

/* In typed play: how many lines an answer may take. The next prompt and tell_ranking() need the
 * rest. */
int lines_for_answer(const Session *session);

#endif
