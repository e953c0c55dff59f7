/* The game file format, read as a stream. docs/files.md describes it.
 *
 *     while (gamefile_next_game(file))
 *         while ((found = gamefile_next(file)) != FOUND_END)
 *             ...
 *
 * This reader plays the moves and says what it finds. It prints nothing. Its two users decide what
 * to do next: playback.c for --load and --replay, and answer.c for --grade. */
#ifndef FILES_GAMEFILE_H
#define FILES_GAMEFILE_H

#include "../input/draft.h"
#include "../input/parser.h"
#include "notation.h"

typedef enum {
    FOUND_NOTHING,  /* a blank line, or a setting, which is kept in the Setup */
    FOUND_ROW,      /* a row of the layout, which is kept in the Setup too */
    FOUND_SETUP,    /* start the game from the Setup now; found again if a layout follows marks */
    FOUND_COMMANDS, /* a line of commands; its moves are found next */
    FOUND_MOVE,     /* a move or an undo has been played, and has changed the board */
    FOUND_MOVE_WITHOUT_EFFECT, /* a move has been played, but it has changed nothing */
    FOUND_EXPECT,              /* an `expect` line */
    FOUND_END,                 /* the end of this game */
    /* The rest come with a cause. */
    FOUND_LATE_MOVE,    /* the first move after the game has ended */
    FOUND_REFUSED_MOVE, /* a move that the game could not play */
    FOUND_BAD_LINE,     /* a line that cannot be read; it has changed nothing */
    FOUND_NO_GAME,      /* the file has ended, and no line was part of a game */
    FOUND_FATAL_ERROR   /* nothing of this game can be used */
} Found;

/* The details of what was found. The caller owns it, and the reader fills it in. */
typedef struct {
    long game_number; /* from 1 */
    long line;        /* 0 for the file as a whole */
    long end_line;    /* the line that ended the game, or 0 */
    Command move;
    Problem problem;    /* the caller sets its language, and may use it for its own causes */
    const Words *words; /* of an `expect` line */
    /* For a bad line: */
    const char *text;  /* as it was written */
    const char *clean; /* as in Words; NULL if the line is not text */
    bool begins_with_move, may_be_title;
} Finding;

/* What a game says before its moves. */
typedef struct {
    SettingsDraft draft;
    Layout layout;     /* it has no rows if there is none */
    long setting_line; /* the latest line with a setting, or 0 */
    long layout_line;  /* the latest row of the layout, or 0 */
    bool started;      /* has FOUND_SETUP been given before? */
} Setup;

/* The line to name in an error about the setup. */
static inline long setup_line(const Setup *setup)
{
    return setup->layout.rows > 0 ? setup->layout_line : setup->setting_line;
}

typedef struct GameFile GameFile; /* only gamefile.c sees its fields */

/* Moves are played on `game`. `settings` are used for whatever the file does not say. Returns NULL,
 * with the cause in `finding`, if the file cannot be opened. */
GameFile *gamefile_open(const char *path, const Settings *settings, Game *game, Finding *finding);
void gamefile_close(GameFile *file);

/* Sets the size that moves must fit. A game's own size replaces it, unless `always` is true. */
void gamefile_set_size(GameFile *file, const Settings *size, bool always);

/* Skips what is left of the current game. Returns false if no other follows. */
bool gamefile_next_game(GameFile *file);
Found gamefile_next(GameFile *file);

const Setup *gamefile_setup(const GameFile *file);
bool gamefile_has_content(const GameFile *file);  /* has any line been part of this game? */
bool gamefile_is_versioned(const GameFile *file); /* does the file begin with the version line? */
void gamefile_shorten_layout(GameFile *file, int rows);

/* Reads `text` in place of the bad line that was just found. Returns false if that is bad too. */
bool gamefile_read_instead(GameFile *file, const char *text);

/* For a bad line that ends its game: is the file really a grid in another notation? A size comes
 * before its rows, so this reads a few more lines. */
GridLikelihood gamefile_look_for_grid(GameFile *file);

#endif
