/* Reading a game file as a stream, one move at a time:
 *
 *     while (gamefile_next_game(file))
 *         while (gamefile_next_move(file))
 *             ...
 *
 * Errors and notes go to standard error as FILE:LINE: cause. docs/files.md has the format. */
#ifndef GAMEFILE_H
#define GAMEFILE_H

#include "../game/game.h"

#include <stdio.h>

typedef struct GameFile GameFile;

/* What a file leaves unsaid. */
typedef struct {
    Settings settings;
    const Game *game; /* for a game with no setting and no layout to go on from; may be NULL */
    Language language;
} Defaults;

/* The games are played on `game`. NULL, after a message, if the file cannot be opened. */
GameFile *gamefile_open(const char *path, const Defaults *defaults, Game *game);

/* Finishes the game being read, and moves to the next. False at the end or after an error. */
bool gamefile_next_game(GameFile *file);

/* Plays the game's next move or undo that changes the board. False when it has no more. */
bool gamefile_next_move(GameFile *file, Command *played);

bool gamefile_failed(const GameFile *file);
ExitStatus gamefile_close(GameFile *file);

/* All of the above at once: `game` is left as the file's last game. */
ExitStatus gamefile_load(const char *path, const Defaults *defaults, Game *game);

/* Is this a game file? It is if it begins as one, or if all of it reads as one. Prints nothing. */
bool gamefile_recognise(FILE *stream, const Settings *settings);

#endif
