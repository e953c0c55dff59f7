/* The table of controls. Keys, buttons and the menu all read it, so a new key or button is one row.
 * Only the keys that move the cursor are in keys.c. */
#include "controls.h"

#include "../text/language.h"

/* Buttons are drawn in this order. Where they do not fit, the later ones are left out, but never
 * the last: that is the way out of the screen. */
static const Control controls[] = {
    /* key, action, where the key works, where it has a button, label */
    {'c', DO_RESUME, AT_MENU | KEYS_MENU, AFTER_LEAVING, MESSAGE("continue")},
    {'1', DO_PLAY, AT_MENU, AT_MENU, MESSAGE("play")},
    {'v', DO_REVIEW, AT_MENU | KEYS_MENU, AFTER_GAME | AFTER_LEAVING, MESSAGE("review")},
    {'2', DO_LEVEL, AT_MENU, AT_MENU, MESSAGE("level")},
    {'r', DO_RETRY, AT_MENU | KEYS_MENU, AFTER_GAME | AFTER_LEAVING, MESSAGE("retry")},
    {'h', DO_HINT, IN_GAME | KEYS_GAME, IN_GAME, MESSAGE("hint")},
    {'%', DO_ODDS, IN_GAME | KEYS_GAME, IN_GAME, MESSAGE("odds")},
    {'u', DO_UNDO, IN_GAME | AT_MENU | KEYS_GAME | KEYS_MENU, IN_GAME | AFTER_GAME,
     MESSAGE("undo")},
    {'n', DO_NEW, IN_GAME | AT_MENU, IN_GAME, MESSAGE("new")},
    {'3', DO_SCORES, AT_MENU, AT_MENU, MESSAGE("best times")},
    {'?', DO_HELP, IN_GAME | AT_MENU | KEYS_GAME, IN_GAME | BEFORE_GAME, MESSAGE("help")},
    {'0', DO_QUIT, IN_GAME | KEYS_GAME, IN_GAME, MESSAGE("menu")},
    {'0', DO_QUIT, AT_MENU, AT_MENU, MESSAGE("exit")},
    {'0', DO_QUIT, IN_LEVELS, IN_LEVELS, MESSAGE("back")},
    {ESCAPE_KEY, DO_QUIT, IN_TYPING | IN_LEVELS, IN_TYPING, MESSAGE("cancel")},
    {'y', DO_YES, IN_QUESTION, IN_QUESTION, MESSAGE("yes")},
    {'n', DO_NO, IN_QUESTION, IN_QUESTION, MESSAGE("no")},
    {'m', DO_MORE, IN_LONG_TEXT, IN_LONG_TEXT, MESSAGE("more")},

    {' ', DO_OPEN, IN_GAME | KEYS_GAME, NOWHERE, NULL},
    {'k', DO_OPEN, IN_GAME | KEYS_GAME, NOWHERE, NULL},
    {'f', DO_FLAG, IN_GAME | KEYS_GAME, NOWHERE, NULL},
    {'j', DO_FLAG, IN_GAME | KEYS_GAME, NOWHERE, NULL},
    {'l', DO_QUESTION, IN_GAME | KEYS_GAME, NOWHERE, NULL},
    {'q', DO_CHORD, IN_GAME | KEYS_GAME, NOWHERE, NULL},
    {'e', DO_PEEK, IN_GAME | KEYS_GAME, NOWHERE, NULL},
    {ESCAPE_KEY, DO_BOARD, IN_GAME | AT_MENU, NOWHERE, NULL},
    {'\n', DO_REVIEW, IN_REVIEW, NOWHERE, NULL},
    {':', DO_TYPE, IN_GAME | AT_MENU | IN_LEVELS, NOWHERE, NULL},

    /* The level menu shows these as its list. */
    {'1', DO_CHOOSE, IN_LEVELS, NOWHERE, NULL},
    {'2', DO_CHOOSE, IN_LEVELS, NOWHERE, NULL},
    {'3', DO_CHOOSE, IN_LEVELS, NOWHERE, NULL},
    {'4', DO_CHOOSE, IN_LEVELS, NOWHERE, NULL},
    {'5', DO_CHOOSE, IN_LEVELS, NOWHERE, NULL},
    {'6', DO_CHOOSE, IN_LEVELS, NOWHERE, NULL},
};

const Control *control_number(size_t index)
{
    return index < sizeof controls / sizeof controls[0] ? &controls[index] : NULL;
}

Action control_action(char key, Screens screens)
{
    for (size_t i = 0; i < sizeof controls / sizeof controls[0]; i++)
        if (controls[i].key == key && (controls[i].screens & screens) != 0)
            return controls[i].action;
    return DO_NOTHING;
}
