/* Turning keys into commands. This file moves the cursor, and looks up the other keys in the table
 * of controls.c. */
#include "keys.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LONG_STEP = 5 };

/* What one key does, and how many bytes it has. */
typedef struct {
    Action action;
    int down, right;
    size_t length;
} Key;

/* An arrow key sends one of two sequences, here in lower case like the rest of a clean line. */
static const struct {
    const char *bytes;
    int down, right;
} cursor_keys[] = {
    {"w", -1, 0}, {"\033[a", -1, 0}, {"\033oa", -1, 0}, /* up */
    {"s", 1, 0},  {"\033[b", 1, 0},  {"\033ob", 1, 0},  /* down */
    {"d", 0, 1},  {"\033[c", 0, 1},  {"\033oc", 0, 1},  /* right */
    {"a", 0, -1}, {"\033[d", 0, -1}, {"\033od", 0, -1}, /* left */
};

/* The cursor stops at an edge. */
static Cell cursor_moved(const Board *board, Cell cursor, Key key)
{
    const int row = cursor.row + key.down > board->rows ? board->rows : cursor.row + key.down;
    const int col = cursor.col + key.right > board->cols ? board->cols : cursor.col + key.right;
    return (Cell){row < 1 ? 1 : row, col < 1 ? 1 : col};
}

Action open_or_chord(const Board *board, Cell cell)
{
    return is_number(board->show[cell.row][cell.col]) ? DO_CHORD : DO_OPEN;
}

/* The key that `keys` begins with. If there is none, its action is DO_NOTHING. */
static Key first_key(const char *keys, Screens screens)
{
    const bool has_cursor = (screens & (IN_GAME | KEYS_GAME)) != 0;
    for (size_t i = 0; has_cursor && i < sizeof cursor_keys / sizeof cursor_keys[0]; i++) {
        const size_t length = strlen(cursor_keys[i].bytes);
        if (strncmp(keys, cursor_keys[i].bytes, length) == 0)
            return (Key){DO_CURSOR, cursor_keys[i].down, cursor_keys[i].right, length};
    }
    return (Key){.action = control_action(keys[0], screens), .length = 1};
}

/* Skips keys that do nothing and cannot be shown in a message, such as Tab, Backspace, Home and
 * Delete. The last two send an escape, '[' or 'O', some digits and one more byte. */
static const char *skip_unused_keys(const char *keys)
{
    while (*keys != '\0' && iscntrl((unsigned char)*keys) &&
           first_key(keys, KEYS_GAME).action == DO_NOTHING) {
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
        const Key key = first_key(keys, KEYS_GAME);
        if (key.action == DO_NOTHING) {
            char unknown[5] = "";
            memcpy(unknown, keys, (size_t)character_length(keys, is_gbk(keys)));
            commands_clear(commands);
            return fail_on(problem, "unknown key \"%s\"; ? lists the keys", unknown);
        }
        cursor = cursor_moved(board, cursor, key);
        /* A cursor step need not be drawn if another step or a move follows it. */
        if (commands->count > 0 && commands->list[commands->count - 1].action == DO_CURSOR &&
            (key.action == DO_CURSOR || is_move(key.action)))
            commands->count--;
        commands_add(commands, (Command){.action = key.action, .cell = cursor});
        keys += key.length;
    }
    return true;
}

/* Up is ESC [ A. With Shift it is ESC [ 1 ; 2 A. A 5 means Ctrl, and a 6 means both. */
static Key whole_key(const char *bytes, Screens screens)
{
    char held[2] = "";
    char arrow[] = "\033[a";
    const bool is_long_step = sscanf(bytes, "\033[1;%1[256]%1[abcd]", held, &arrow[2]) == 2;
    if (is_long_step)
        bytes = arrow;
    Key key = first_key(bytes, screens);
    if (key.length != strlen(bytes)) /* such as Home, which only begins like Esc */
        return (Key){.action = DO_NOTHING};
    if (is_long_step) {
        key.down *= LONG_STEP;
        key.right *= LONG_STEP;
    }
    return key;
}

Command keys_instant(const char *key, Screens screens, const Board *board, Cell cursor)
{
    const Key found = whole_key(key, screens);
    Command command = {.action = found.action, .cell = cursor_moved(board, cursor, found)};
    if (found.action == DO_OPEN && key[0] == ' ')
        command.action = open_or_chord(board, cursor);
    if (found.action == DO_CHOOSE)
        command.choice = key[0] - '0';
    return command;
}

bool is_arrow(const char *key)
{
    return key[0] == ESCAPE_KEY && whole_key(key, IN_GAME).action == DO_CURSOR;
}

bool is_game_key(const char *key)
{
    return whole_key(key, IN_GAME).action != DO_NOTHING;
}
