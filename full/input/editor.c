/* Under --instant the terminal hands over each key as it is pressed, and neither shows nor edits
 * what is typed. This reads single keys, and is a small line editor for the rest. */
#include "editor.h"

#include <ctype.h>
#include <stdio.h>

enum { END_OF_INPUT = 4, ESCAPE = 27, DELETE = 127 }; /* the first is Ctrl-D */

static void add_byte(Input *input, int byte)
{
    input->text[input->length++] = (char)byte;
    input->text[input->length] = '\0';
}

static int read_byte(Input *input)
{
    fflush(stdout);
    const int byte = getc(input->stream);
    if (byte == EOF || byte == END_OF_INPUT)
        input->line_end = EOF;
    return input->line_end == EOF ? EOF : byte;
}

static void rub_out(Input *input)
{
    int length = 1; /* of the last character: in UTF-8 all its bytes but the first are 10xxxxxx */
    while (length < input->length && (input->text[input->length - length] & 0xC0) == 0x80)
        length++;
    input->length -= length;
    input->text[input->length] = '\0';
    fputs(length >= 3 ? "\b\b  \b\b" : "\b \b", stdout); /* Chinese takes two columns */
}

/* The terminal neither shows nor edits what is typed under --instant, so that is done here. */
static bool read_text(Input *input)
{
    for (int byte = read_byte(input); byte != '\n' && byte != '\r'; byte = read_byte(input)) {
        if (byte == EOF)
            return false;
        if ((byte == DELETE || byte == '\b') && input->length > 0)
            rub_out(input);
        else if (byte >= ' ' && byte != DELETE && input->length <= MAX_LINE)
            add_byte(input, putchar(byte));
    }
    putchar('\n');
    return true;
}

/* Reads one key, which is several bytes if it begins with ESCAPE. */
static bool read_key(Input *input)
{
    int byte = read_byte(input);
    input->length = 0;
    if (byte == ESCAPE) {
        byte = read_byte(input);
        if (byte == '[' || byte == 'O') {
            add_byte(input, ESCAPE);
            do {
                add_byte(input, byte);
                byte = read_byte(input);
            } while (byte >= ' ' && byte < '@' && input->length < 16);
        }
    }
    add_byte(input, byte);
    return byte != EOF;
}

/* At a menu the game's keys are passed over: they are moves made a moment too late. */
bool editor_read(Input *input, Want want)
{
    input->text[input->length = 0] = '\0';
    if (want == WANT_TEXT)
        return read_text(input);
    while (read_key(input)) {
        const unsigned char key = (unsigned char)input->text[0];
        if (key == ':') {
            putchar(':');
            return read_text(input);
        }
        if (want == WANT_MOVE && key != '\n' && key != '\r') {
            putchar('\n');
            return true;
        }
        if (want == WANT_CHOICE && (isdigit(key) || key == '?' || key == 'u')) {
            if (key == 'u')
                input->length = snprintf(input->text, sizeof input->text, "undo");
            puts(input->text);
            return true;
        }
    }
    return false;
}
