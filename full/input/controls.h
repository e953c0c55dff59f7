/* The controls of the cursor game: what each key does, and which keys have a button. */
#ifndef INPUT_CONTROLS_H
#define INPUT_CONTROLS_H

#include "../game/command.h"

#include <stddef.h>

enum { ESCAPE_KEY = 27 };

/* A set of screens. Each screen is one bit, so IN_GAME | IN_LEVELS is a set of two. */
typedef unsigned Screens;

enum {
    NOWHERE = 0,
    IN_GAME = 1 << 0,
    BEFORE_GAME = 1 << 1,   /* the menu, before the first game */
    AFTER_GAME = 1 << 2,    /* the menu, after a win or a loss */
    AFTER_LEAVING = 1 << 3, /* the menu, with an unfinished game */
    AT_MENU = BEFORE_GAME | AFTER_GAME | AFTER_LEAVING,
    IN_LEVELS = 1 << 4,
    IN_TYPING = 1 << 5,
    IN_QUESTION = 1 << 6,
    IN_REVIEW = 1 << 7, /* this one and the next are added to one of those above */
    IN_LONG_TEXT = 1 << 8,

    /* Those are the screens of --instant. These two are for --keys. There a line of keys may also
     * be a word, such as "new", so do not add letters to them. */
    KEYS_GAME = 1 << 9,
    KEYS_MENU = 1 << 10
};

typedef struct {
    char key;
    Action action;
    Screens screens;   /* where the key works */
    Screens buttons;   /* where it also has a button */
    const char *label; /* the MESSAGE that the button shows after the key */
} Control;

const Control *control_number(size_t index); /* a row of the table, or NULL after the last one */
Action control_action(char key, Screens screens); /* DO_NOTHING if the key does not work there */

#endif
