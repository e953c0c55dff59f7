/* --bot: one line of reply to each command, in English, with no prompt. See docs/bots.md. */
#ifndef BOT_H
#define BOT_H

#include "../session/session.h"

void bot(Session *session);

#endif
