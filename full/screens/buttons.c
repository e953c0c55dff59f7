/* Placing and drawing buttons. The table in input/controls.c says which ones a screen has. */
#include "buttons.h"

#include "../text/encoding.h"
#include "../text/wrap.h"

#include <stdlib.h>
#include <string.h>

enum {
    POINTER_SLIP = 2, /* how many characters a hand may move between two clicks */
    CHOICE_WIDTH = 62 /* of a line of the level menu, where the window has room */
};

typedef struct {
    const Control *control;
    int x, width;
} RowButton;

typedef struct {
    int count;
    RowButton list[MAX_BUTTONS + 1]; /* with room for "m more" */
} ButtonRow;

static Phrase button_text(const Style *style, const Control *control)
{
    const char *label = translate(style->language, control->label);
    if (control->key == ESCAPE_KEY)
        return phrase(ENGLISH, "%s %s", "Esc", label);
    return phrase(ENGLISH, "%c %s", control->key, label);
}

/* The text has a space on each side. */
static int button_width(const char *text)
{
    return text_width(text, (int)strlen(text)) + 2;
}

/* Where the button after number `index` may begin. */
static int place_after(const ButtonRow *row, int index)
{
    return index < 0 ? 0 : row->list[index].x + row->list[index].width + 1;
}

static void add_buttons(ButtonRow *row, const Style *style, Screens screens)
{
    for (size_t i = 0; control_number(i) != NULL && row->count <= MAX_BUTTONS; i++) {
        const Control *control = control_number(i);
        if ((control->buttons & screens) == 0)
            continue;
        const Phrase text = button_text(style, control);
        row->list[row->count].control = control;
        row->list[row->count].x = place_after(row, row->count - 1);
        row->list[row->count++].width = button_width(text.text);
    }
}

static void move_row(ButtonRow *row, int steps)
{
    for (int i = 0; i < row->count; i++)
        row->list[i].x += steps;
}

/* The last button stays. It takes the place of those before it, until the row fits. */
static void fit_and_centre(ButtonRow *row, const Pen *pen)
{
    while (row->count > 1 && place_after(row, row->count - 1) > pen->size.width) {
        row->count--;
        row->list[row->count].x = row->list[row->count - 1].x;
        row->list[row->count - 1] = row->list[row->count];
    }
    move_row(row, pen_centre(pen, place_after(row, row->count - 1) - 1));
}

/* "m more" comes and goes, and the other buttons must not move when it does. So it is added last.
 * If there is no room after the way out, it replaces the buttons just before that. */
static void add_more_button(ButtonRow *row, const Pen *pen, const Style *style)
{
    add_buttons(row, style, IN_LONG_TEXT);
    if (row->count < 2 || place_after(row, row->count - 1) - 2 <= pen->size.width)
        return;
    RowButton more = row->list[--row->count];
    const RowButton way_out = row->list[--row->count];
    more.x = way_out.x - more.width - 1;
    while (place_after(row, row->count - 1) > more.x)
        row->count--;
    row->list[row->count++] = more;
    row->list[row->count++] = way_out;
}

static void keep_away_from(ButtonRow *row, const Pen *pen, Point pointer)
{
    const int free_x = pointer.x + POINTER_SLIP + 1;
    if (abs(pointer.y - pen->y) <= 1 && free_x > row->list[0].x &&
        pointer.x - POINTER_SLIP < place_after(row, 0) - 1)
        move_row(row, free_x - row->list[0].x);
}

static void draw_button(Buttons *drawn, Pen *pen, const Style *style, Button button,
                        const char *text, int length)
{
    const Color color = button_color(style->color);
    pen_fill_to(pen, PLAIN_COLOR, button.x);
    pen_fill_to(pen, color, button.x + 1);
    pen_write(pen, color, text, length);
    pen_fill_to(pen, color, button.x + button.width);
    if (drawn->count < MAX_BUTTONS)
        drawn->list[drawn->count++] = button;
}

void buttons_draw_row(Buttons *drawn, Pen *pen, const Style *style, Screens screens, Point avoided)
{
    ButtonRow row = {0};
    add_buttons(&row, style, screens & ~(Screens)IN_LONG_TEXT);
    fit_and_centre(&row, pen);
    keep_away_from(&row, pen, avoided);
    if ((screens & IN_LONG_TEXT) != 0)
        add_more_button(&row, pen, style);
    for (int i = 0; i < row.count; i++) {
        const Control *control = row.list[i].control;
        const Phrase text = button_text(style, control);
        const Button button = {control->key, row.list[i].x, pen->y, row.list[i].width};
        draw_button(drawn, pen, style, button, text.text, (int)strlen(text.text));
    }
    pen_end_line(pen);
}

/* All the choices have one width. It does not depend on their text, which changes. */
static int choice_width(const Console *console)
{
    return clamp(CHOICE_WIDTH, 0, console->view.size.width);
}

/* Where the text goes on after one line of a choice. */
static const char *next_choice_line(const Console *console, const char *text)
{
    text += wrap_length(text, choice_width(console) - 2);
    return text + strspn(text, " ");
}

int buttons_choice_lines(const Console *console, int gap)
{
    int lines = 0;
    for (int i = 0; i < console->choice_count; i++) {
        for (const char *at = console->choices[i].text.text; *at != '\0'; lines++)
            at = next_choice_line(console, at);
        lines += gap;
    }
    return lines;
}

void buttons_draw_choices(Buttons *drawn, Pen *pen, const Console *console, int gap)
{
    const int width = choice_width(console);
    for (int i = 0; i < console->choice_count; i++) {
        const Choice *choice = &console->choices[i];
        for (const char *at = choice->text.text; *at != '\0'; at = next_choice_line(console, at)) {
            const Button button = {choice->key, pen_centre(pen, width), pen->y, width};
            draw_button(drawn, pen, console->style, button, at, wrap_length(at, width - 2));
            pen_end_line(pen);
        }
        pen_skip_to_line(pen, pen->y + gap);
    }
}

char buttons_key_at(const Buttons *drawn, Point point)
{
    for (int i = 0; i < drawn->count; i++) {
        const Button *button = &drawn->list[i];
        if (point.y == button->y && point.x >= button->x && point.x < button->x + button->width)
            return button->key;
    }
    return '\0';
}
