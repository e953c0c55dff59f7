/* The modes that run through many games with nobody at the keyboard. */
#ifndef BATCH_H
#define BATCH_H

#include "../session/session.h"

void replay(Session *session);
void deal(Session *session);
void autoplay(Session *session);

#endif
