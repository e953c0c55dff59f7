/* Turning a terminal's mouse reports into clicks, and clicks into moves. A press is
 * ESC [ < BUTTON ; X ; Y M, and its release ends in m instead. */
#include "mouse.h"

#include "../solver/clues.h"
#include "keys.h"

#include <stdio.h>

/* The numbers of the buttons, and what is added to them for a key that is held. */
enum { LEFT_BUTTON = 0, MIDDLE_BUTTON = 1, RIGHT_BUTTON = 2 };
enum { WHEEL_UP = 64, WHEEL_DOWN = 65, WHEEL_LEFT = 66, WHEEL_RIGHT = 67 };
enum { WITH_SHIFT = 4, WITH_ALT = 8, WITH_CTRL = 16 };

enum { WHEEL_STEP = 2, DOUBLE_CLICK_PAUSES = 4 }; /* a pause is a tenth of a second */

bool mouse_read(const char *text, MouseReport *report)
{
    char end = '\0';
    const int fields = sscanf(text, "\033[<%4d;%4d;%4d%c", &report->button, &report->point.x,
                              &report->point.y, &end);
    report->is_press = end == 'M';
    return fields == 4 && (end == 'M' || end == 'm');
}

bool mouse_wheel(MouseReport report, int *down, int *right)
{
    const int wheel = report.button & ~(WITH_SHIFT | WITH_CTRL);
    const int step = wheel == WHEEL_UP || wheel == WHEEL_LEFT ? -WHEEL_STEP : WHEEL_STEP;
    const bool is_sideways = wheel == WHEEL_LEFT || wheel == WHEEL_RIGHT || wheel != report.button;
    *down = is_sideways ? 0 : step;
    *right = is_sideways ? step : 0;
    return report.is_press && wheel >= WHEEL_UP && wheel <= WHEEL_RIGHT;
}

/* A Mac's trackpad has no right button, so there a click with Ctrl is used. */
static Click click_of_button(int button)
{
    if (button == LEFT_BUTTON)
        return LEFT_CLICK;
    if (button == LEFT_BUTTON + WITH_CTRL || (button & ~WITH_CTRL) == RIGHT_BUTTON)
        return RIGHT_CLICK;
    return (button & ~WITH_CTRL) == MIDDLE_BUTTON ? CHORD_CLICK : NO_CLICK;
}

static bool is_half_of_double_click(const Mouse *mouse, MouseReport report, Target target)
{
    return mouse->pauses_left > 0 && report.button == LEFT_BUTTON &&
           (same_cell(mouse->clicked, ANY_CELL) || same_cell(mouse->clicked, target.cell));
}

/* Only the right button acts when it is pressed. A second button makes the click a chord. */
static Click take_press(Mouse *mouse, MouseReport report, Target target)
{
    Click click = click_of_button(report.button);
    if (is_half_of_double_click(mouse, report, target))
        click = NO_CLICK;
    if (click != NO_CLICK && mouse->held != NO_CLICK && mouse->held != click)
        click = CHORD_CLICK;
    mouse->held = click;
    mouse->pressed = target;
    mouse->last_press = report.point;
    mouse->pauses_left = 0;
    return click == RIGHT_CLICK ? RIGHT_CLICK : NO_CLICK;
}

/* A terminal may lose a release. So any release counts for all the buttons. */
static Click take_release(Mouse *mouse, MouseReport report, Target target)
{
    const Click click = mouse->held;
    const bool has_moved_away =
        !same_cell(target.cell, mouse->pressed.cell) || target.key != mouse->pressed.key;
    mouse->held = NO_CLICK;
    if (click == RIGHT_CLICK || has_moved_away || (report.button & (WITH_SHIFT | WITH_ALT)) != 0)
        return NO_CLICK;
    return click;
}

Click mouse_take(Mouse *mouse, MouseReport report, Target target)
{
    if (report.is_press)
        return take_press(mouse, report, target);
    return take_release(mouse, report, target);
}

void mouse_pause(Mouse *mouse)
{
    if (mouse->pauses_left > 0)
        mouse->pauses_left--;
}

void mouse_reset(Mouse *mouse)
{
    *mouse = (Mouse){.held = NO_CLICK};
}

void mouse_expect_double_click(Mouse *mouse, Cell cell)
{
    mouse->clicked = cell;
    mouse->pauses_left = DOUBLE_CLICK_PAUSES;
}

Command click_command(Click click, const Board *board, Cell cell)
{
    if (click == LEFT_CLICK)
        return (Command){.action = open_or_chord(board, cell), .cell = cell};
    return (Command){.action = click == RIGHT_CLICK ? DO_FLAG : DO_CHORD, .cell = cell};
}

Command mouse_held_command(const Mouse *mouse, const Board *board)
{
    const bool acts_on_release = mouse->held == LEFT_CLICK || mouse->held == CHORD_CLICK;
    if (!acts_on_release || !board_has(board, mouse->pressed.cell))
        return (Command){.action = DO_NOTHING};
    return click_command(mouse->held, board, mouse->pressed.cell);
}
