/* What a game file says before the moves: its settings and its layout. */
#ifndef FILES_SETUP_H
#define FILES_SETUP_H

#include "../game/game.h"
#include "../input/draft.h"

#include <stdio.h>

/* What a file leaves unsaid, and how it is to be read. */
typedef struct {
    Settings settings;
    const Game *game; /* for a game with no setting and no layout to go on from; may be NULL */
    bool held;        /* every game must be on that game's board, as an answer must */
    bool silent;      /* print no error and no note */
    Language language;
} Defaults;

/* A game starts only when a move needs it, because until then a setting or a layout may come. */
typedef struct {
    Draft draft;
    Layout layout;
    long setting_line; /* the latest line with a setting, or 0 */
    long layout_line;  /* the latest row of the layout, or 0 */
    bool started;
    bool layout_used;    /* so no further row may come */
    bool layout_checked; /* if held: it has been seen to be the right one */
} Setup;

/* Brings the game up to date with the settings and the layout read so far. */
bool setup_game(Setup *setup, const Defaults *defaults, Game *game, Problem *problem);

/* For a held game, after each move and at its `end`: is its layout the one that is in play? */
bool setup_check_layout(Setup *setup, const Game *game, bool end, Problem *problem);

/* Does nothing say where the mines are: no layout, no seed and no game to go on from? */
bool setup_is_random(const Setup *setup, const Defaults *defaults);

#endif
