/* The mouse. full/keys.sh asks the terminal to report it, and each report arrives like a key. */
#ifndef INPUT_MOUSE_H
#define INPUT_MOUSE_H

#include "../game/command.h"

typedef struct {
    int button;    /* with the bits of any keys that were held */
    int x, y;      /* where in the window, from 1 */
    bool is_press; /* false for a release */
} MouseReport;

/* What is drawn under the pointer. */
typedef struct {
    Cell cell; /* or 0,0 */
    char key;  /* of a button on the screen, or '\0' */
} Target;

typedef enum { NO_CLICK, LEFT_CLICK, RIGHT_CLICK, CHORD_CLICK } Click;

/* What has been done with the mouse so far. Start it zeroed. */
typedef struct {
    Click held;             /* since the last release */
    Target pressed;         /* where that began */
    MouseReport last_click; /* the last left click that was not on a cell */
    int pauses_left;        /* for this long, one more click there is half of a double click */
} Mouse;

bool mouse_read(const char *text, MouseReport *report); /* false if it is no report */

/* If the report is a step of the wheel, this gives the cells to scroll by, and returns true. */
bool mouse_wheel(MouseReport report, int *down, int *right);

/* Takes the next press or release, and returns the click that it completes, if any. */
Click mouse_take(Mouse *mouse, MouseReport report, Target target);
void mouse_pause(Mouse *mouse); /* call it for each pause in the input */

Command mouse_move(Click click, const Board *board, Cell cell); /* what a click on a cell does */

#endif
