/* The mouse. full/keys.sh asks the terminal to report it, and each report arrives like a key. */
#ifndef INPUT_MOUSE_H
#define INPUT_MOUSE_H

#include "../game/command.h"

/* A place in the window, from 1. */
typedef struct {
    int x, y;
} Point;

typedef struct {
    int button; /* with the bits of any keys that were held */
    Point point;
    bool is_press; /* false for a release */
} MouseReport;

/* What is drawn under the pointer. */
typedef struct {
    Cell cell; /* or 0,0 */
    char key;  /* of a button on the screen, or '\0' */
} Target;

typedef enum { NO_CLICK, LEFT_CLICK, RIGHT_CLICK, CHORD_CLICK } Click;

#define ANY_CELL ((Cell){0, 0})

/* What has been done with the mouse so far. Start it zeroed. */
typedef struct {
    Click held;     /* since the last release */
    Target pressed; /* where that began */
    Point last_press;
    int pauses_left; /* for this long, a left press may be the second half of a double click ... */
    Cell clicked;    /* ... if it is on this cell, or this is ANY_CELL */
} Mouse;

bool mouse_read(const char *text, MouseReport *report); /* false if it is no report */

/* If the report is a step of the wheel, this gives the cells to scroll by, and returns true. */
bool mouse_wheel(MouseReport report, int *down, int *right);

/* Takes the next press or release, and returns the click that it completes, if any. */
Click mouse_take(Mouse *mouse, MouseReport report, Target target);
void mouse_pause(Mouse *mouse); /* call it for each pause in the input */
void mouse_reset(Mouse *mouse); /* cancels a click that is half done */

/* For a short time, the next left press on that cell does nothing. */
void mouse_expect_double_click(Mouse *mouse, Cell cell);

/* What a click on a cell does, and what the button that is held would do at its release. */
Command click_command(Click click, const Board *board, Cell cell);
Command mouse_held_command(const Mouse *mouse, const Board *board); /* or DO_NOTHING */

#endif
