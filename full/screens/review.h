/* One turning point of a game, on the screen. */
#ifndef SCREENS_REVIEW_H
#define SCREENS_REVIEW_H

#include "../session/session.h"

/* For a game whose last move the judge has just found to be one. It is not cut into pages. */
void review_show(Session *session, const Game *game);

#endif
