/* Reading a line, whatever its line end and encoding, from the player, a bot or a file. */
#ifndef INPUT_LINE_H
#define INPUT_LINE_H

#include "../text/encoding.h"
#include "../text/problem.h"

#include <stdio.h>

enum { MAX_LINE = 16000 };

typedef struct {
    FILE *stream;
    Encoding encoding;
    int line_end; /* what stopped the latest line: '\n', '\r', EOF, or 0 if it was too long */
    long number;  /* of the latest line, from 1 */
    int length;   /* more than MAX_LINE if the line was too long to keep */
    char text[MAX_LINE + 32]; /* with space for a character that crosses the limit */
} Input;

void input_start(Input *input, FILE *stream);

/* False at the end of input. It never reads past the line's end: a bot is waiting for its reply. */
bool input_line(Input *input);

/* For a file. A line that is too long is the last one, because it may have no end. */
bool input_file_line(Input *input);
void input_set_text(Input *input, const char *text); /* replaces the latest line */

/* Like input_line(), but a line that is too long comes in pieces, each but the last with a line_end
 * of 0. */
bool input_piece(Input *input);

bool input_has_no_nul(const Input *input, Problem *problem);
bool input_is_text(const Input *input, Problem *problem); /* no NUL, and not too long */

/* Opens a file for reading; "-" is standard input. If it returns NULL, `problem` says why. */
FILE *input_open(const char *path, Problem *problem);
void input_close(FILE *stream);

#endif
