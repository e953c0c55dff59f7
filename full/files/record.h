/* Recording games. It never writes to a file that is not a game file. */
#ifndef FILES_RECORD_H
#define FILES_RECORD_H

#include "../game/game.h"

#include <stdio.h>

/* A program that plays by itself waits for nobody, so it need not write each move at once. */
typedef enum { EACH_MOVE, WHOLE_GAMES } RecordPace;

typedef struct {
    const char *first_path;   /* as it was given to --record */
    char path[MAX_NAME + 16]; /* the same, or the file that the recording has moved to */
    FILE *stream;             /* NULL when nothing is being recorded */
    RecordPace pace;
    long size;           /* of the file, after our last write */
    bool needs_line_end; /* the text that was there before may have none */
    bool wrote_layout;   /* of the game being recorded */
    bool has_news;       /* the recording has moved, and nobody has been told yet */
    char buffer[16384];  /* holds the largest layout, or a whole game at expert */
} Recorder;

/* After a failure the recorder is closed, and a closed one records nothing. */
bool record_open(Recorder *recorder, const char *path, RecordPace pace, bool loaded,
                 const Settings *settings, Problem *problem);
bool record_goes_to(Recorder *recorder, const char *path);
bool record_game(Recorder *recorder, const Game *game, Problem *problem);

/* If another program has written to the file during this game, the move would become part of its
 * game. So the recording moves to a new file, such as games.txt.2. */
bool record_move(Recorder *recorder, const Game *game, Command move, Problem *problem);

/* Call it if has_news is true. It says where the recording has moved to. */
Phrase record_take_news(Recorder *recorder, Language language);
void record_close(Recorder *recorder);

#endif
