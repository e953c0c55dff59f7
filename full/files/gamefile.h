/* The game file format, read as a stream. docs/files.md describes it.
 *
 *     while (gamefile_next_game(file))
 *         while ((found = gamefile_next(file)) != FOUND_END)
 *             ...
 *
 * This says what it finds, and prints nothing. What to make of that is for playback.c, which takes
 * each game as it comes, and for answer.c, which holds it to a board that was handed out. */
#ifndef FILES_GAMEFILE_H
#define FILES_GAMEFILE_H

#include "../input/draft.h"
#include "../input/parser.h"
#include "notation.h"

typedef enum {
    FOUND_NOTHING,   /* a blank line, say, or a setting, which is kept in `setup` */
    FOUND_ROW,       /* of the layout in `setup` */
    FOUND_SETUP,     /* start the game from `setup` now; it comes again if a layout follows marks */
    FOUND_COMMANDS,  /* a line of them, whose moves come next */
    FOUND_MOVE,      /* `move` has been played, and has changed the board; it may be an undo */
    FOUND_IDLE_MOVE, /* the same, but it has changed nothing */
    FOUND_EXPECT,    /* its words are in `words` */
    FOUND_END,       /* of this game */
    /* The rest come with a cause, in `problem`. */
    FOUND_LATE_MOVE,  /* the first move after the game has ended */
    FOUND_BAD_LINE,   /* it has left no trace, so reading can go on */
    FOUND_NO_GAME,    /* the file has ended, with no line taken */
    FOUND_FATAL_ERROR /* nothing can be made of this game */
} Found;

/* What a game says before its moves. */
typedef struct {
    Draft draft;
    Layout layout;     /* it has no rows if there is none */
    long setting_line; /* the latest line with a setting, or 0 */
    long layout_line;  /* the latest row of the layout, or 0 */
    bool started;      /* has FOUND_SETUP been given before? */
} Setup;

/* The line to blame if the setup gives no game, or the wrong one. */
static inline long setup_line(const Setup *setup)
{
    return setup->layout.rows > 0 ? setup->layout_line : setup->setting_line;
}

/* How far the game being read has come. */
typedef struct {
    Found waiting; /* what the latest line holds, until that is handed on */
    bool has_version, has_moves, has_quit, reported_late_move;
    bool set_up;       /* the game is up to date with the setup */
    bool layout_ended; /* no row may come now */
    long command_lines;
    long end_line;         /* the line that ended the game, or 0 */
    long waiting_row_line; /* the latest line of commands: a lone row, if one is waiting */
    Notation notation;
} Progress;

typedef struct {
    Game *game;        /* the moves are played on this */
    Settings settings; /* what a game leaves unsaid ... */
    Settings plain;    /* ... and the size of one that says nothing at all */
    bool is_mbf;
    bool versioned;    /* does the file begin with the version line? */
    bool has_bad_line; /* so it is not empty, even if it holds no game */
    long games;        /* begun so far */
    Setup setup;
    Progress now;

    long line; /* of what was found; 0 for the file as a whole */
    Command move;
    Problem problem;
    bool unknown_word;              /* does a bad line begin with one? */
    GridLikelihood grid_likelihood; /* of the line to a grid in another notation */

    bool again; /* `words` are still to be dealt with */
    Input input;
    Words words;
    Commands commands;
} GameFile;

/* NULL, with the cause, if the file cannot be opened. Later causes are worded as `problem` is. */
GameFile *gamefile_open(const char *path, const Settings *settings, Game *game, Problem *problem);
void gamefile_close(GameFile *file);

/* Passes over what is left of the game being read. False if no other follows. */
bool gamefile_next_game(GameFile *file);
Found gamefile_next(GameFile *file);
bool gamefile_has_content(const GameFile *file); /* has any line of this game been taken? */

/* For a bad line that is to end its game. True, and the cause says so too, if the fault is that the
 * file is a grid in another notation. A size comes before its rows, so this may read on. */
bool gamefile_blame_notation(GameFile *file);

#endif
