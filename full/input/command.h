/* Typed lines, keys, files, bots and the autoplayer all become Commands. */
#ifndef COMMAND_H
#define COMMAND_H

#include "../../board.h"
#include "words.h"

#include <stdio.h>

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
    DO_SAVE,
    DO_QUIT,
    DO_CURSOR, /* only from keys */
    DO_PLAY,   /* only from the menu: choices 1, 2 and 3 */
    DO_LEVEL,
    DO_SCORES
} Action;

typedef struct {
    Action action;
    Cell cell;
    bool has_seed; /* for DO_NEW */
    uint32_t seed;
} Command;

/* The commands of one line, waiting to be carried out. */
typedef struct {
    int count, next;
    Command list[MAX_LINE];
    char file[MAX_LINE + 1]; /* for DO_SAVE, which ends its line */
    char lone_row[4];        /* a row that waits for its column on the next line, or "" */
} Commands;

static inline bool is_move(Action action)
{
    return action <= DO_CHORD;
}

void commands_clear(Commands *commands);
void commands_add(Commands *commands, Command command);
bool commands_next(Commands *commands, Command *command);

/* These take a whole line or none of it. Moves are checked against a rows x cols board. */
bool commands_parse(Commands *commands, Words *words, int rows, int cols, Problem *problem);
bool commands_parse_menu(Commands *commands, Words *words, int rows, int cols, Problem *problem);

/* A short cut for long files. It takes a good move written just as command_write() writes it, and
 * returns false for any other line, which then goes to commands_parse(). */
bool commands_parse_plain(Commands *commands, const Input *input, const Board *board);

/* False, with the cause, if a row is still waiting for its column. It waits no longer. */
bool commands_complete(Commands *commands, Problem *problem);

bool word_is_quit(const char *word);
void command_write(FILE *stream, Command command); /* a move or undo, as a line of a game file */

#endif
