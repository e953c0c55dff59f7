/* Cutting text into lines and pages. A paragraph ends at a line end. One that begins with two
 * spaces is an item of a list, such as "  - the 1 at 2,3 ...". */
#include "textbox.h"

#include "../text/encoding.h"
#include "../text/wrap.h"

#include <string.h>

enum { ITEM_INDENT = 4 }; /* of the later lines of a list item */

/* One line of a text, as it is drawn. */
typedef struct {
    const char *start;
    int length, indent;
    bool is_in_item;
    const char *next; /* where the next line begins */
} TextLine;

static bool is_list_item(const char *paragraph)
{
    return strncmp(paragraph, "  ", 2) == 0;
}

static TextLine line_at(Textbox box, const char *start)
{
    const char *paragraph = start;
    while (paragraph > box.text && paragraph[-1] != '\n')
        paragraph--;
    TextLine line = {.start = start, .is_in_item = is_list_item(paragraph)};
    if (!line.is_in_item)
        line.start += strspn(start, " ");
    else if (start != paragraph)
        line.indent = ITEM_INDENT;
    line.length = wrap_length(line.start, box.width - line.indent);
    line.next = line.start + line.length + strspn(line.start + line.length, " ");
    if (*line.next == '\n')
        line.next++;
    return line;
}

/* Some terminals wrap at a full line. Very long lines are hard to read. */
Textbox textbox_of(const char *text, WindowSize size)
{
    const int width = size.width > SCREEN_WIDTH ? SCREEN_WIDTH : size.width - 1;
    return (Textbox){text, text, strchr(text, '\0'), width < 2 ? 2 : width, 0};
}

int textbox_lines(Textbox box)
{
    int count = 0;
    for (const char *at = box.start; at < box.end; at = line_at(box, at).next)
        count++;
    return count;
}

/* A step of a proof is hard to follow if it is split between two pages. So is a heading without the
 * first step under it. */
static bool is_good_page_end(TextLine line)
{
    const bool ends_paragraph = line.next[-1] == '\n' || line.next[0] == '\0';
    const bool is_heading = !line.is_in_item && is_list_item(line.next);
    return ends_paragraph && !is_heading;
}

Textbox textbox_page(Textbox box, const char *start, int lines)
{
    const char *at = start;
    const char *good_end = NULL;
    for (; lines > 0 && at < box.end; lines--) {
        const TextLine line = line_at(box, at);
        at = line.next;
        if (is_good_page_end(line))
            good_end = at;
    }
    box.start = start;
    box.end = good_end != NULL ? good_end : at;
    return box;
}

Textbox textbox_end(Textbox box, int lines)
{
    for (int extra = textbox_lines(box) - lines; extra > 0 && box.start < box.end; extra--)
        box.start = line_at(box, box.start).next;
    return box;
}

static int widest_line(Textbox box)
{
    int widest = 0;
    for (const char *at = box.text; *at != '\0';) {
        const TextLine line = line_at(box, at);
        const int width = line.indent + text_width(line.start, line.length);
        widest = width > widest ? width : widest;
        at = line.next;
    }
    return widest;
}

/* The lines of all the pages begin at the same x. */
void textbox_draw(Pen *pen, Color color, Textbox box)
{
    const int left = pen_centre(pen, clamp(widest_line(box), box.least_width, box.width));
    for (const char *at = box.start; at < box.end;) {
        const TextLine line = line_at(box, at);
        pen_fill_to(pen, PLAIN_COLOR, left + line.indent);
        pen_write(pen, color, line.start, line.length);
        pen_end_line(pen);
        at = line.next;
    }
}
