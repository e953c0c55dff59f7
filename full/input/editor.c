/* Under --instant, the terminal passes on each key as soon as it is pressed, and its own Backspace
 * does nothing. So this is a small line editor for typed commands. */
#include "editor.h"

#include <ctype.h>
#include <string.h>

enum { DELETE_KEY = 127 };

/* Only this many bytes at the end of a line are shown. So a key takes no longer on a long line. */
enum { SHOWN_BYTES = 120 };

static const char *end_of_line(const Input *input)
{
    return text_end(input->text, input->length, SHOWN_BYTES);
}

/* A line that is too long stops growing just past the limit. It is then refused like any other. */
static void add_character(Input *input, const char *character)
{
    if (input->length > MAX_LINE || iscntrl((unsigned char)character[0]))
        return;
    const size_t length = strlen(character);
    memcpy(&input->text[input->length], character, length + 1);
    input->length += (int)length;
}

static void erase_last_character(Input *input)
{
    input->length -= last_character_length(end_of_line(input));
    input->text[input->length] = '\0';
}

void editor_take_key(Input *input, const char *key)
{
    if (key[0] == DELETE_KEY || key[0] == '\b')
        erase_last_character(input);
    else
        add_character(input, key);
}

void editor_take_pasted(Input *input, const char *character)
{
    add_character(input, isspace((unsigned char)character[0]) ? " " : character);
}

Phrase editor_show(const Input *input, const char *prompt)
{
    const char *end = end_of_line(input);
    char shown[SHOWN_BYTES + sizeof "1234..."];
    make_printable(shown, sizeof shown, end);
    return phrase(ENGLISH, "%s%s%s_", prompt, end == input->text ? "" : "...", shown);
}
