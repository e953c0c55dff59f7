/* Carrying out a player's commands, and answering them. */
#ifndef DIALOGUE_H
#define DIALOGUE_H

#include "../session/session.h"

void show_menu(const Session *session);
void show_start(Session *session); /* the board of a game that begins or is taken up again */
void keep_time(Session *session);  /* shows a ranked game's time, and stores it after a win */

/* A command during a game. */
void obey(Session *session, Command command);

/* A command at the menu that is none of its choices. True if it takes up the last game again. */
bool obey_at_menu(Session *session, Command command);

#endif
