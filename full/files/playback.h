/* Playing the games of a file as it describes them, for --load and --replay:
 *
 *     while (playback_next_game(&playback))
 *         while (playback_next_move(&playback))
 *             ...
 *
 * Errors and notes go to standard error as FILE:LINE: cause. */
#ifndef FILES_PLAYBACK_H
#define FILES_PLAYBACK_H

#include "gamefile.h"

/* Fill in the first part, with all else zero, and call playback_open(). */
typedef struct {
    const char *path;
    Language language;
    const Game *loaded; /* a game with no setting and no layout continues this one; may be NULL */
    bool silent;        /* print no error and no note */

    GameFile *file;
    Game *game;
    Finding found;
    LineNote last_report; /* the latest error or note */
    ExitStatus status;
    bool in_game;
    bool broken; /* has an error ended this game? */
    bool random; /* true if this game has no layout and no seed */
    bool expect_failed;
} Playback;

/* The file's games are played on `game`. `settings` are used for whatever the file does not say. */
bool playback_open(Playback *playback, const Settings *settings, Game *game);
bool playback_next_game(Playback *playback); /* it skips what is left of the current game */

/* Plays the next move or undo that changes the board, and leaves it in found.move. */
bool playback_next_move(Playback *playback);
void playback_finish_game(Playback *playback);         /* plays all its remaining moves */
void playback_warn_of_wrong_board(Playback *playback); /* if it was random or unexpected */
ExitStatus playback_close(Playback *playback);

/* Opens, plays and closes the file. `game` is left as its last game. Errors in earlier games do not
 * fail the load. */
ExitStatus playback_load(Playback *playback, const Settings *settings, Game *game);

#endif
