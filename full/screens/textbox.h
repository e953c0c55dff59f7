/* Text in the window of --instant: it breaks between words, and stands in the middle. */
#ifndef SCREENS_TEXTBOX_H
#define SCREENS_TEXTBOX_H

#include "pen.h"

/* A text, and the part of it from `start` up to `end`. */
typedef struct {
    const char *text, *start, *end;
    int width;       /* of a line, at most */
    int least_width; /* it is put in the middle as if it were at least this wide */
} Textbox;

Textbox textbox_of(const char *text, WindowSize size); /* all of the text */
int textbox_lines(Textbox box);

/* These give a part that has at most `lines` lines. A page begins at `start`. */
Textbox textbox_page(Textbox box, const char *start, int lines);
Textbox textbox_end(Textbox box, int lines);

void textbox_draw(Pen *pen, Color color, Textbox box);

#endif
