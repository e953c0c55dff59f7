/* The buttons of --instant. A click on a button is the same as pressing its key. */
#ifndef SCREENS_BUTTONS_H
#define SCREENS_BUTTONS_H

#include "../session/session.h"

enum { MAX_BUTTONS = 24, MORE_KEY = 'm' };

/* What a screen asks the player for. It decides which buttons there are, and which keys count. */
typedef enum { WANT_MOVE, WANT_CHOICE, WANT_CHOICE_OR_ENTER, WANT_LEVEL, WANT_TEXT } Want;

/* The labels of a row of buttons, as MESSAGEs. Each begins with its key. */
typedef struct {
    const char *first[7]; /* the most useful ones first; the list ends with NULL */
    const char *last;     /* the way out, which is always shown */
} ButtonRow;

/* Where a button has been drawn. */
typedef struct {
    char key;
    int y, first_x, last_x;
} Button;

typedef struct {
    int count;
    Button list[MAX_BUTTONS];
} Buttons;

const ButtonRow *buttons_for(const Session *session, Want want);

/* These draw on the terminal's current line, which is line `y`, and add to `drawn`. */
void buttons_draw_row(Buttons *drawn, const Console *console, const ButtonRow *row, int y);
void buttons_draw_one(Buttons *drawn, const Style *style, Button button, const char *text,
                      int length);

char buttons_key_at(const Buttons *drawn, int x, int y); /* '\0' if no button is there */

#endif
