/* Choice 2 of the menu: the level, a custom size, and how mines are laid. */
#ifndef LEVELS_H
#define LEVELS_H

#include "../session/session.h"

void choose_level(Session *session);

#endif
