#include "keys.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { END_OF_INPUT = 4, ESCAPE = 27, DELETE = 127 }; /* the first is Ctrl-D */

typedef struct {
    const char *bytes;
    Action action;
    int down, right;
} Key;

/* An arrow key sends one of two sequences, here in lower case like the rest of a clean line. */
static const Key known_keys[] = {
    {"w", DO_CURSOR, -1, 0},  {"\033[a", DO_CURSOR, -1, 0}, {"\033oa", DO_CURSOR, -1, 0},
    {"s", DO_CURSOR, 1, 0},   {"\033[b", DO_CURSOR, 1, 0},  {"\033ob", DO_CURSOR, 1, 0},
    {"d", DO_CURSOR, 0, 1},   {"\033[c", DO_CURSOR, 0, 1},  {"\033oc", DO_CURSOR, 0, 1},
    {"a", DO_CURSOR, 0, -1},  {"\033[d", DO_CURSOR, 0, -1}, {"\033od", DO_CURSOR, 0, -1},
    {"k", DO_OPEN, 0, 0},     {" ", DO_OPEN, 0, 0},         {"j", DO_FLAG, 0, 0},
    {"l", DO_QUESTION, 0, 0}, {"q", DO_CHORD, 0, 0},        {"e", DO_PEEK, 0, 0},
    {"h", DO_HINT, 0, 0},     {"u", DO_UNDO, 0, 0},         {"?", DO_HELP, 0, 0},
    {"0", DO_QUIT, 0, 0},
};

static const Key *find_key(const char *keys)
{
    for (size_t i = 0; i < sizeof known_keys / sizeof known_keys[0]; i++)
        if (strncmp(keys, known_keys[i].bytes, strlen(known_keys[i].bytes)) == 0)
            return &known_keys[i];
    return NULL;
}

bool keys_parse(Commands *commands, const char *keys, const Board *board, Cell cursor,
                Problem *problem)
{
    commands_clear(commands);
    for (keys += strspn(keys, "\t"); *keys != '\0'; keys += strspn(keys, "\t")) {
        const Key *key = find_key(keys);
        if (key == NULL) {
            char unknown[5] = "";
            memcpy(unknown, keys, (size_t)character_length(keys));
            commands_clear(commands);
            return fail_on(problem, MSG_UNKNOWN_KEY, unknown);
        }
        const Cell next = {cursor.row + key->down, cursor.col + key->right};
        if (board_has(board, next))
            cursor = next;
        /* A cursor on its way to another step or to a move need not be drawn. */
        if (commands->count > 0 && commands->list[commands->count - 1].action == DO_CURSOR &&
            (key->action == DO_CURSOR || is_move(key->action)))
            commands->count--;
        commands_add(commands, (Command){.action = key->action, .cell = cursor});
        keys += strlen(key->bytes);
    }
    return true;
}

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
bool keys_read(Input *input, Want want)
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
