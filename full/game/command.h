/* Typed lines, keys, files, bots and --autoplay all produce a Command: one thing to do. */
#ifndef GAME_COMMAND_H
#define GAME_COMMAND_H

#include "../../board.h"

typedef enum {
    DO_OPEN, /* these four are the moves, and have a cell */
    DO_FLAG,
    DO_QUESTION,
    DO_CHORD,
    DO_UNDO,
    DO_PEEK,
    DO_HINT,
    DO_ODDS,
    DO_BOARD,
    DO_STATS,
    DO_HELP,
    DO_NEW,
    DO_RETRY,
    DO_RESUME,
    DO_REVIEW,
    DO_SAVE,
    DO_LOAD,
    DO_QUIT,
    DO_CURSOR, /* only from keys */
    DO_PLAY,   /* only from the menu: choices 1, 2 and 3 */
    DO_LEVEL,
    DO_SCORES,
    DO_CHOOSE, /* only under --instant: a line of the level menu */
    DO_TYPE,   /* begin a typed command */
    DO_MORE,   /* show the next page */
    DO_YES,
    DO_NO,
    DO_NOTHING /* in place of a command, where there is none */
} Action;

typedef struct {
    Action action;
    Cell cell;
    bool is_bare;  /* for DO_OPEN: was it only a row and a column, with no word before them? */
    bool has_seed; /* for DO_NEW */
    uint32_t seed;
    int choice; /* for DO_CHOOSE */
} Command;

static inline bool is_move(Action action)
{
    return action == DO_OPEN || action == DO_FLAG || action == DO_QUESTION || action == DO_CHORD;
}

/* These words are commands only at the menu. */
static inline bool is_menu_word(Action action)
{
    return action == DO_REVIEW || action == DO_LOAD;
}

#endif
