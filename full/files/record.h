/* Recording games. It never writes to a file that is not a game file. */
#ifndef FILES_RECORD_H
#define FILES_RECORD_H

#include "../game/game.h"

#include <stdio.h>

typedef struct {
    const char *path;
    FILE *stream;       /* NULL when nothing is being recorded */
    bool wrote_layout;  /* of the game being recorded */
    char buffer[16384]; /* holds the largest layout, so that a kill cannot cut one in two */
} Recorder;

/* After a failure the recorder is closed, and a closed one records nothing. */
bool record_open(Recorder *recorder, const char *path, bool loaded, const Settings *settings,
                 Problem *problem);
bool record_goes_to(Recorder *recorder, const char *path);
bool record_game(Recorder *recorder, const Game *game, Problem *problem);
bool record_move(Recorder *recorder, const Game *game, Command move, Problem *problem);
void record_close(Recorder *recorder);

#endif
