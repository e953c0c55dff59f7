/* The status line of --instant, which stands above every board. */
#ifndef SCREENS_STATUS_H
#define SCREENS_STATUS_H

#include "../game/game.h"
#include "../game/timer.h"
#include "../session/console.h"
#include "pen.h"

typedef struct {
    State state;
    int mines_left, moves;
    long seconds, best; /* or NO_TIME */
} Status;

Status status_of(const Game *game, const Timer *timer); /* `timer` is NULL unless it is ranked */
void status_draw(Pen *pen, const Console *console, const Status *status);

#endif
