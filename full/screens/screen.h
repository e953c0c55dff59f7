/* The game screen and the settle screen: a board, and the lines under it. */
#ifndef SCREEN_H
#define SCREEN_H

#include "../game/game.h"

#include <time.h>

typedef struct {
    Language language;
    bool color;
    bool in_place; /* draw over the last screen, not after it */
    bool peeking;
    Cell cursor; /* 0,0 without --keys */
} Screen;

/* The clock of a ranked game. The time is passed in, so that tests need not wait. */
typedef struct {
    bool running;
    time_t started;
    long seconds;
    long best; /* before this game, or NO_TIME */
} Timer;

typedef struct {
    char text[12];
} SeedText;

void timer_update(Timer *timer, const Board *board, time_t now);
SeedText seed_text(const Game *game);

void screen_game(const Screen *screen, const Game *game);
void screen_clock(const Screen *screen, const Timer *timer);
void screen_settle(const Screen *screen, const Game *game);
void screen_time(const Screen *screen, const Timer *timer, bool won);
void screen_stats(const Screen *screen, const Game *game);

/* "won moves=3 opened=9 flags=0 3bv=3" and a line end: for programs, so never translated. */
void print_summary(const Game *game);

#endif
