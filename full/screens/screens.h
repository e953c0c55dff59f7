/* The screens of the loop menu -> game -> settle. Each has a file of its name. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "../session/session.h"

bool menu_screen(Session *session); /* true if there is a game to play, false to leave */
void levels_screen(Session *session);
bool game_screen(Session *session); /* true if the game is won or lost, false if it is left */
void settle_screen(Session *session);

/* The commands of a line typed at the menu. Moves on it are for the `coming` game. */
bool menu_parse(Commands *commands, const Words *words, const Settings *coming, Problem *problem);

/* The settle screen of any game. `timer` is NULL unless it is ranked. */
void settle_show(const Style *style, const Game *game, const Timer *timer, Solver *solver);

#endif
