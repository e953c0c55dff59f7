/* The ways to run the program, other than playing by hand. Each is in the file with its name. */
#ifndef MODES_MODES_H
#define MODES_MODES_H

#include "../session/session.h"

void bot(Session *session);
void match(Session *session);
void grade(Session *session);
void review_files(Session *session);
void replay(Session *session);
void analyse(Session *session);
void deal(Session *session);
void autoplay(Session *session);

#endif
