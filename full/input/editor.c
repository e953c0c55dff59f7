/* Under --instant, the terminal passes on each key as soon as it is pressed. It does not show what
 * is typed, and Backspace does nothing. So this file reads single keys, and has a small line editor
 * for typed commands. */
#include "editor.h"

#include "keys.h"
#include "mouse.h"

#include <ctype.h>
#include <stdio.h>

enum { END_OF_INPUT = 4, ESCAPE = 27, DELETE = 127 }; /* the first is Ctrl-D */
enum { MAX_SEQUENCE = 24 };                           /* bytes that are kept of one key */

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

static void erase_last_character(Input *input)
{
    const int length = last_character_length(input->text);
    const bool wide = length >= 3 || (length == 2 && is_gbk(input->text));
    input->length -= length;
    input->text[input->length] = '\0';
    fputs(wide ? "\b\b  \b\b" : "\b \b", stdout);
}

/* Reads what follows ESCAPE and `opener`: perhaps some digits and signs, and then a last byte. That
 * byte is returned, but not stored. */
static int read_sequence(Input *input, int opener)
{
    const int start = input->length;
    add_byte(input, ESCAPE);
    add_byte(input, opener);
    int byte = read_byte(input);
    for (; (byte >= ' ' && byte < '@') || byte == '['; byte = read_byte(input))
        if (input->length < start + MAX_SEQUENCE)
            add_byte(input, byte);
    /* An old terminal reports the mouse as ESCAPE [ M and three bytes, which are not keys. */
    const bool is_old_report = opener == '[' && byte == 'M' && input->length == start + 2;
    for (int i = 0; is_old_report && i < 3; i++)
        read_byte(input);
    return byte;
}

/* Reads one key. An arrow or a mouse report is a sequence that begins with ESCAPE, and then [ or O.
 * Each ESCAPE begins again, because the player may have pressed Esc just before. */
static bool read_key(Input *input)
{
    const int start = input->length;
    int byte = read_byte(input);
    while (byte == ESCAPE) {
        input->length = start;
        byte = read_byte(input);
        if (byte == '[' || byte == 'O')
            byte = read_sequence(input, byte);
    }
    add_byte(input, byte);
    return byte != EOF;
}

/* Reads a line, and shows it as it is typed. Backspace is the only editing key. */
static bool read_text(Input *input)
{
    input->is_one_key = false;
    for (;;) {
        const int start = input->length;
        if (!read_key(input))
            return false;
        const unsigned char key = (unsigned char)input->text[start];
        if (!iscntrl(key) && start <= MAX_LINE) {
            putchar(key);
            continue;
        }
        input->text[input->length = start] = '\0';
        if (key == '\n' || key == '\r') {
            putchar('\n');
            return true;
        }
        if ((key == DELETE || key == '\b') && start > 0)
            erase_last_character(input);
    }
}

/* At a menu, the game's keys and the mouse are skipped: the player probably pressed them just after
 * the game ended. */
bool editor_read(Input *input, Want want)
{
    input->text[input->length = 0] = '\0';
    input->is_one_key = true;
    if (want == WANT_TEXT)
        return read_text(input);
    for (; read_key(input); input->length = 0) {
        const unsigned char key = (unsigned char)input->text[0];
        Action action = DO_UNDO;
        if (key == ':') {
            putchar(':');
            return read_text(input);
        }
        const bool is_enter = key == '\n' || key == '\r';
        if (want == WANT_CHOICE_OR_ENTER && is_enter) {
            input_set_text(input, "");
            putchar('\n');
            return true;
        }
        if (want == WANT_MOVE && !is_enter) {
            for (int more = length_from_first_byte(key) - 1; more > 0; more--)
                add_byte(input, read_byte(input));
            if (!mouse_is_report(input->text)) /* on the last line, a line end would scroll */
                putchar('\n');
            return true;
        }
        if (want != WANT_MOVE &&
            (isdigit(key) || key == '?' || keys_at_menu((char)tolower(key), &action))) {
            puts(input->text);
            return true;
        }
    }
    return false;
}
