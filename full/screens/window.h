/* Drawing the window of --instant. */
#ifndef SCREENS_WINDOW_H
#define SCREENS_WINDOW_H

#include "buttons.h"
#include "status.h"

/* What is drawn besides the console's own screen. */
typedef struct {
    Screens screens; /* they decide which buttons there are */
    Status status;
    Near pressed;         /* the cells under a mouse button that is held */
    Phrase typed;         /* the end of the line that is being typed, with its prompt; or "" */
    const char *question; /* it takes the place of the text; or NULL */
    Point last_click;     /* the question's "y yes" keeps away from it; otherwise 0,0 */
    Buttons buttons;      /* drawing fills this in */
} Window;

void window_draw(Window *window, Console *console);
void window_draw_text(Window *window, Console *console); /* all but the board and its status */
void window_draw_status(const Window *window, const Console *console);

/* The window's screens, and IN_LONG_TEXT too if the text was drawn in pages. */
Screens window_screens(const Window *window, const Console *console);
Target window_target(const Window *window, const Console *console, Point point);

#endif
