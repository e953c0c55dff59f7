/* Asking before a key does what cannot be taken back. */
#ifndef SCREENS_CONFIRM_H
#define SCREENS_CONFIRM_H

#include "../session/session.h"

/* Under --instant, one slip of a finger must not throw a game away, or stop it from being ranked.
 * Nor may a command that is typed without its colon open a cell. If this key must be pressed again,
 * it says so and returns true. */
bool ask_for_second_press(Session *session, Action action);

#endif
