/* The buttons of --instant. A click on a button is the same as pressing its key. */
#ifndef SCREENS_BUTTONS_H
#define SCREENS_BUTTONS_H

#include "../input/controls.h"
#include "../input/mouse.h"
#include "../session/console.h"
#include "pen.h"

enum { MAX_BUTTONS = 24 };

/* Where a button is drawn. */
typedef struct {
    char key;
    int x, y, width;
} Button;

typedef struct {
    int count;
    Button list[MAX_BUTTONS];
} Buttons;

/* These draw at the pen, and add to `drawn`. `avoided` is a place that the first button of the row
 * must not be near, or 0,0. `gap` is the number of blank lines after each choice. */
void buttons_draw_row(Buttons *drawn, Pen *pen, const Style *style, Screens screens, Point avoided);
void buttons_draw_choices(Buttons *drawn, Pen *pen, const Console *console, int gap);
int buttons_choice_lines(const Console *console, int gap);

char buttons_key_at(const Buttons *drawn, Point point); /* '\0' if no button is there */

#endif
