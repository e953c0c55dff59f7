/* Asking before a key or a button does what cannot be taken back. */
#ifndef SCREENS_CONFIRM_H
#define SCREENS_CONFIRM_H

#include "../session/session.h"

/* If a key or a button would throw away an unfinished game, or stop it from being ranked, this asks
 * the player. Returns true if the action may be carried out. A typed command asks nothing. */
bool confirm(Session *session, Action action);

#endif
