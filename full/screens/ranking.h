/* Telling the player that a game is no longer ranked. */
#ifndef SCREENS_RANKING_H
#define SCREENS_RANKING_H

#include "../session/session.h"

void tell_ranking(Session *session); /* says so if ranking has just stopped */

/* In typed play: how many lines an answer may take. The next prompt and tell_ranking() need the
 * rest. */
int lines_for_answer(const Session *session);

#endif
