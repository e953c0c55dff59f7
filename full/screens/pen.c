/* The pen knows where it is, and which colour it has. So it sends only the changes of colour, and
 * never makes the window scroll. The screen is not cleared first, because that flickers. */
#include "pen.h"

#include "../text/encoding.h"
#include "terminal.h"

#include <stdio.h>

Pen pen_start(WindowSize size, int y)
{
    printf(GO_TO_LINE, y);
    return (Pen){.size = size, .x = 1, .y = y, .color = PLAIN_COLOR};
}

static void change_color(Pen *pen, Color color)
{
    if (!same_color(pen->color, color))
        print_color_change(pen->color, color);
    pen->color = color;
}

void pen_put(Pen *pen, Color color, const char *ascii, int length)
{
    change_color(pen, color);
    fwrite(ascii, 1, (size_t)length, stdout);
    pen->x += length;
}

void pen_write(Pen *pen, Color color, const char *text, int length)
{
    const int end = pen->x + text_width(text, length);
    pen_put(pen, color, text, length);
    pen->x = end;
}

void pen_fill_to(Pen *pen, Color color, int x)
{
    while (pen->x < x)
        pen_put(pen, color, " ", 1);
}

void pen_end_line(Pen *pen)
{
    change_color(pen, PLAIN_COLOR);
    if (pen->x <= pen->size.width) /* after a full line, this would erase its last character */
        fputs(ERASE_REST_OF_LINE, stdout);
    if (pen->y < pen->size.height)
        putchar('\n');
    pen->x = 1;
    pen->y++;
}

void pen_skip_to_line(Pen *pen, int y)
{
    while (pen->y < y)
        pen_end_line(pen);
}

void pen_finish(const Pen *pen)
{
    if (pen->y <= pen->size.height)
        fputs(ERASE_REST_OF_SCREEN, stdout);
}

int pen_centre(const Pen *pen, int width)
{
    return (pen->size.width - width) / 2 + 1;
}
