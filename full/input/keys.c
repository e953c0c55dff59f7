/* The key map: what each key does, when a game is played with a cursor. */
#include "keys.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LONG_STEP = 5 };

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
    {"0", DO_QUIT, 0, 0},     {"%", DO_ODDS, 0, 0},         {"f", DO_FLAG, 0, 0},
};

/* The cursor stops at an edge. */
static Cell cursor_moved(const Board *board, Cell cursor, int down, int right)
{
    const int row = cursor.row + down > board->rows ? board->rows : cursor.row + down;
    const int col = cursor.col + right > board->cols ? board->cols : cursor.col + right;
    return (Cell){row < 1 ? 1 : row, col < 1 ? 1 : col};
}

Action open_or_chord(const Board *board, Cell cell)
{
    return is_number(board->show[cell.row][cell.col]) ? DO_CHORD : DO_OPEN;
}

static const Key *find_key(const char *keys)
{
    for (size_t i = 0; i < sizeof known_keys / sizeof known_keys[0]; i++)
        if (strncmp(keys, known_keys[i].bytes, strlen(known_keys[i].bytes)) == 0)
            return &known_keys[i];
    return NULL;
}

/* Skips keys that do nothing and cannot be shown in a message, such as Tab, Backspace, Home and
 * Delete. The last two send an escape, '[' or 'O', some digits and one more byte. */
static const char *skip_unused_keys(const char *keys)
{
    while (*keys != '\0' && iscntrl((unsigned char)*keys) && find_key(keys) == NULL) {
        if (*keys++ == '\033' && (*keys == '[' || *keys == 'o')) {
            keys += 1 + strspn(keys + 1, "0123456789;[");
            keys += *keys != '\0';
        }
    }
    return keys;
}

bool keys_parse(Commands *commands, const char *keys, const Board *board, Cell cursor,
                Problem *problem)
{
    commands_clear(commands);
    for (keys = skip_unused_keys(keys); *keys != '\0'; keys = skip_unused_keys(keys)) {
        const Key *key = find_key(keys);
        if (key == NULL) {
            char unknown[5] = "";
            memcpy(unknown, keys, (size_t)character_length(keys, is_gbk(keys)));
            commands_clear(commands);
            return fail_on(problem, "unknown key \"%s\"; ? lists the keys", unknown);
        }
        cursor = cursor_moved(board, cursor, key->down, key->right);
        /* A cursor step need not be drawn if another step or a move follows it. */
        if (commands->count > 0 && commands->list[commands->count - 1].action == DO_CURSOR &&
            (key->action == DO_CURSOR || is_move(key->action)))
            commands->count--;
        commands_add(commands, (Command){.action = key->action, .cell = cursor});
        keys += strlen(key->bytes);
    }
    return true;
}

/* Up is ESC [ A. With Shift it is ESC [ 1 ; 2 A. A 5 means Ctrl, and a 6 means both. */
Command keys_instant(const char *key, const Board *board, Cell cursor)
{
    char held[2] = "";
    char arrow[] = "\033[a";
    if (strcmp(key, " ") == 0)
        return (Command){.action = open_or_chord(board, cursor), .cell = cursor};
    if (strcmp(key, "\033") == 0) /* Esc closes the help, a hint or the odds */
        return (Command){.action = DO_BOARD};
    const bool is_long_step = sscanf(key, "\033[1;%1[256]%1[abcd]", held, &arrow[2]) == 2;
    const int step = is_long_step ? LONG_STEP : 1;
    const Key *known = find_key(is_long_step ? arrow : key);
    if (known == NULL)
        return (Command){.action = DO_NOTHING};
    return (Command){.action = known->action,
                     .cell = cursor_moved(board, cursor, known->down * step, known->right * step)};
}

bool is_game_key(const char *key)
{
    return find_key(key) != NULL;
}

bool keys_at_menu(char key, Action *action)
{
    static const char keys[] = "urcv";
    static const Action actions[] = {DO_UNDO, DO_RETRY, DO_RESUME, DO_REVIEW};
    const char *found = key != '\0' ? strchr(keys, key) : NULL;
    if (found != NULL)
        *action = actions[found - keys];
    return found != NULL;
}
