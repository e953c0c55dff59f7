/* Reading a game file as a stream, one move at a time:
 *
 *     while (gamefile_next_game(file))
 *         while (gamefile_next_move(file, &move))
 *             ...
 *
 * Errors and notes go to standard error as FILE:LINE: cause. docs/files.md has the format. */
#ifndef FILES_GAMEFILE_H
#define FILES_GAMEFILE_H

#include "setup.h"

#include <stdio.h>

typedef struct GameFile GameFile;

/* What has become of the game being read. */
typedef struct {
    enum {
        WHOLE,   /* so far */
        STOPPED, /* by a bad line */
        UNUSABLE /* its board is unknown or wrong, or the file cannot be read */
    } health;
    bool random;    /* at its end: nothing said where its mines are */
    long line;      /* of the remark, or 0 if that is about the whole file */
    Problem remark; /* the error, or else the latest note, or "" */
} Reading;

/* The games are played on `game`. NULL, with the cause, if the file cannot be opened. */
GameFile *gamefile_open(const char *path, const Defaults *defaults, Game *game, Problem *problem);

/* Finishes the game being read, and moves to the next. False if there is none. */
bool gamefile_next_game(GameFile *file);

/* Plays the game's next move or undo that changes the board. False when it has no more. */
bool gamefile_next_move(GameFile *file, Command *played);

const Reading *gamefile_reading(const GameFile *file);
ExitStatus gamefile_close(GameFile *file);

/* All of the above at once: `game` is left as the file's last, and only its errors count. */
ExitStatus gamefile_load(const char *path, const Defaults *defaults, Game *game, bool *random);

/* Does it begin with the version line, or with a whole game that has a layout? Prints nothing. */
bool gamefile_recognise(FILE *stream, const Settings *settings);

#endif
