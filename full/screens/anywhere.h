/* The commands that work both in a game and at the menu. */
#ifndef SCREENS_ANYWHERE_H
#define SCREENS_ANYWHERE_H

#include "../session/session.h"

void answer_save(Session *session);

/* Takes back a move, and leaves a notice that says which one. */
bool undo_with_notice(Session *session, Problem *problem);

#endif
