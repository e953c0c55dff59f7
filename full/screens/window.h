/* Drawing the window of --instant. */
#ifndef SCREENS_WINDOW_H
#define SCREENS_WINDOW_H

#include "buttons.h"

/* What is drawn besides the console's own screen. */
typedef struct {
    Phrase clock;         /* or "" */
    const char *typed;    /* the line that is being typed, with its prompt; or "" */
    const ButtonRow *row; /* for the last line */
    Buttons buttons;      /* drawing fills this in */
} Window;

void window_draw(Window *window, Console *console);
void window_draw_text(Window *window, Console *console); /* all but the board */

/* What is drawn at x, y in the window, counted from 1. */
Target window_target(const Window *window, const Console *console, int x, int y);

#endif
