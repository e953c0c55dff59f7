/* The game screen and the settle screen: a board, and the lines under it. */
#ifndef SCREEN_H
#define SCREEN_H

#include "../game/clock.h"
#include "../game/game.h"

typedef struct {
    Language language;
    bool color;
    bool in_place; /* draw over the last screen, not after it */
    bool peeking;
    Cell cursor; /* 0,0 without --keys */
} Screen;

typedef struct {
    char text[12];
} SeedText;

SeedText seed_text(const Game *game);

void screen_game(const Screen *screen, const Game *game);
void screen_clock(const Screen *screen, const Timer *timer);
void screen_settle(const Screen *screen, const Game *game);
void screen_time(const Screen *screen, const Timer *timer, bool won);
void screen_stats(const Screen *screen, const Game *game);

/* "won moves=3 opened=9 flags=0 3bv=3" and a line end: for programs, so never translated. */
void print_summary(const Game *game);

#endif
