/* Writing to the window of --instant, line by line, over what was there before. */
#ifndef SCREENS_PEN_H
#define SCREENS_PEN_H

#include "../session/viewport.h"
#include "colors.h"

enum { PEN_BYTES = 4096 };

typedef struct {
    WindowSize size;
    int x, y; /* where the next character goes, from 1 */
    Color color;
    int used;
    char output[PEN_BYTES]; /* what is not sent yet */
} Pen;

/* A drawing begins at the start of line `y`, and must end with pen_send() or pen_finish(). */
void pen_start(Pen *pen, WindowSize size, int y);
void pen_send(Pen *pen);

/* pen_write() takes any text, and pen_put() only ASCII. `length` is in bytes, and is at most one
 * line. */
void pen_write(Pen *pen, Color color, const char *text, int length);
void pen_put(Pen *pen, Color color, const char *ascii, int length);
void pen_fill_to(Pen *pen, Color color, int x); /* with spaces, so that the pen is then at x */

/* These erase what the pen passes: the rest of its line, whole lines, or all that is left. */
void pen_end_line(Pen *pen);
void pen_skip_to_line(Pen *pen, int y);
void pen_finish(Pen *pen);

int pen_centre(const Pen *pen, int width); /* the x that puts this width in the middle */

#endif
