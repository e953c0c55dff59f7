/* Recording games. It never writes to a file that is not a game file. */
#ifndef FILES_RECORD_H
#define FILES_RECORD_H

#include "writer.h"

#include <stdio.h>

/* A program that plays by itself waits for nobody, so it need not write each move at once. */
typedef enum { EACH_MOVE, WHOLE_GAMES } RecordPace;

/* A piece of this size is written at once. A whole game at expert is smaller. */
enum { FULL_PIECE = 16384 };

typedef struct {
    const char *first_path;   /* as it was given to --record */
    char path[MAX_NAME + 16]; /* the same, or the file that the recording has moved to */
    FILE *stream;             /* NULL when nothing is being recorded */
    FILE *eraser;             /* the same file, for blanking out bytes; `stream` can only append */
    RecordPace pace;
    long size;           /* of the file, after our last write */
    bool needs_line_end; /* the text that was there before may have none */
    bool wrote_layout;   /* of the game being recorded */
    bool has_news;       /* the recording has moved, and nobody has been told yet */

    char piece[FULL_PIECE + MAX_START_TEXT]; /* what is to be written next */
    int length;
    int start_length; /* if the piece begins a game: of its settings; otherwise 0 */
    int moves_start;  /* the place in the piece after the settings and the layout, if it has any */
} Recorder;

/* After a failure the recorder is closed, and a closed one records nothing. */
bool record_open(Recorder *recorder, const char *path, RecordPace pace, bool loaded,
                 const Settings *settings, Problem *problem);
bool record_game(Recorder *recorder, const Game *game, Problem *problem);

/* If another program has written to the file during this game, the move would become part of its
 * game. So the recording moves to a new file, such as games.txt.2. */
bool record_move(Recorder *recorder, const Game *game, Command move, Problem *problem);

/* Finds out whether the recording goes to the file at `path`. It may add a blank line to do so. */
bool record_probe(Recorder *recorder, const char *path);

/* Call it if has_news is true. It says where the recording has moved to. */
Phrase record_take_news(Recorder *recorder, Language language);
void record_close(Recorder *recorder);

#endif
