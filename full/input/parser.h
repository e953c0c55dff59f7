/* Turning the words of a line into commands. */
#ifndef INPUT_PARSER_H
#define INPUT_PARSER_H

#include "../game/command.h"
#include "words.h"

enum { ROW_TEXT_SIZE = 4 };

/* The commands of one line, waiting to be carried out. */
typedef struct {
    int count, next;
    Command list[MAX_LINE];
    char file[MAX_LINE + 1];         /* for DO_SAVE or DO_LOAD, which ends its line */
    char waiting_row[ROW_TEXT_SIZE]; /* a row that waits for its column on the next line, or "" */
    const char *waiting_word; /* a player's word, such as "f", that waits for its cell; or NULL */
} Commands;

void commands_clear(Commands *commands);
void commands_add(Commands *commands, Command command);
bool commands_next(Commands *commands, Command *command);

/* Parses a line. If any of it is wrong, there are no commands. Moves must fit a board of the given
 * size. */
bool commands_parse(Commands *commands, Words *words, int rows, int cols, Problem *problem);

/* The same, but it starts at word number `first`, and keeps the earlier commands. */
bool commands_parse_from(Commands *commands, const Words *words, int first, int rows, int cols,
                         Problem *problem);

/* If a row is still waiting for its column, this drops the row and returns false with the cause. */
bool commands_complete(Commands *commands, Problem *problem);

bool find_verb(const char *word, Action *action);
const char *verb_for(Action action);
bool word_is_quit(const char *word);

/* A player who is surprised by the prompt for a column may type one of these. */
bool line_is_quit_or_help(const Words *words);

#endif
