/* The pen knows where it is, and which colour it has. So it sends only the changes of colour, and
 * never makes the window scroll. The screen is not cleared first, because that flickers. */
#include "pen.h"

#include "../text/encoding.h"
#include "terminal.h"

#include <stdio.h>
#include <string.h>

void pen_start(Pen *pen, WindowSize size, int y)
{
    pen->size = size;
    pen->x = 1;
    pen->y = y;
    pen->color = PLAIN_COLOR;
    pen->used = sprintf(pen->output, GO_TO_LINE, y);
}

void pen_send(Pen *pen)
{
    fwrite(pen->output, 1, (size_t)pen->used, stdout);
    pen->used = 0;
}

/* A call of fwrite() for each cell would take most of the time, so the bytes are gathered first. */
static void add_bytes(Pen *pen, const char *bytes, int length)
{
    if (pen->used + length > PEN_BYTES)
        pen_send(pen);
    memcpy(&pen->output[pen->used], bytes, (size_t)length);
    pen->used += length;
}

static void change_color(Pen *pen, Color color)
{
    if (same_color(pen->color, color))
        return;
    if (pen->used + MAX_COLOR_CODE > PEN_BYTES)
        pen_send(pen);
    pen->used += color_change(&pen->output[pen->used], pen->color, color);
    pen->color = color;
}

void pen_put(Pen *pen, Color color, const char *ascii, int length)
{
    change_color(pen, color);
    add_bytes(pen, ascii, length);
    pen->x += length;
}

void pen_write(Pen *pen, Color color, const char *text, int length)
{
    change_color(pen, color);
    add_bytes(pen, text, length);
    pen->x += text_width(text, length);
}

void pen_fill_to(Pen *pen, Color color, int x)
{
    static const char spaces[] = "                ";
    while (pen->x < x)
        pen_put(pen, color, spaces, clamp(x - pen->x, 1, (int)strlen(spaces)));
}

void pen_end_line(Pen *pen)
{
    change_color(pen, PLAIN_COLOR);
    if (pen->x <= pen->size.width) /* after a full line, this would erase its last character */
        add_bytes(pen, ERASE_REST_OF_LINE, (int)strlen(ERASE_REST_OF_LINE));
    if (pen->y < pen->size.height)
        add_bytes(pen, "\n", 1);
    pen->x = 1;
    pen->y++;
}

void pen_skip_to_line(Pen *pen, int y)
{
    while (pen->y < y)
        pen_end_line(pen);
}

void pen_finish(Pen *pen)
{
    if (pen->y <= pen->size.height)
        add_bytes(pen, ERASE_REST_OF_SCREEN, (int)strlen(ERASE_REST_OF_SCREEN));
    pen_send(pen);
}

int pen_centre(const Pen *pen, int width)
{
    return (pen->size.width - width) / 2 + 1;
}
