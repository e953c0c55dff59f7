/* Timing a game. The time is passed in, so that tests need not wait. */
#ifndef GAME_TIMER_H
#define GAME_TIMER_H

#include "../../board.h"

#include <time.h>

enum { NO_TIME = -1 };

typedef struct {
    bool running;
    time_t started;
    long seconds;
    long best; /* before this game, or NO_TIME */
} Timer;

void timer_update(Timer *timer, const Board *board, time_t now);

#endif
