/* Turning a terminal's mouse reports into commands. A press is ESC [ < BUTTON ; X ; Y M, and its
 * release ends in m instead. An older terminal sends ESC [ M, which is not used. */
#include "mouse.h"

#include "keys.h"

#include <stdio.h>
#include <string.h>

/* The numbers of the buttons, and what is added to them for a key that is held. */
enum { LEFT_BUTTON = 0, MIDDLE_BUTTON = 1, RIGHT_BUTTON = 2, WHEEL_UP = 64, WHEEL_DOWN = 65 };
enum { WITH_SHIFT = 4, WITH_CTRL = 16 };

bool mouse_is_report(const char *text)
{
    return strncmp(text, "\033[<", 3) == 0 || strcmp(text, "\033[M") == 0;
}

bool mouse_read(const char *report, Mouse *mouse)
{
    char end = '\0';
    const int fields =
        sscanf(report, "\033[<%4d;%4d;%4d%c", &mouse->button, &mouse->x, &mouse->y, &end);
    return fields == 4 && end == 'M';
}

Command mouse_command(Mouse mouse, const Board *board, Cell pointed, Cell cursor)
{
    const int plain_button = mouse.button & ~(WITH_SHIFT | WITH_CTRL);
    if (plain_button == WHEEL_UP || plain_button == WHEEL_DOWN) {
        const int step = plain_button == WHEEL_UP ? -LONG_STEP : LONG_STEP;
        const bool is_sideways = plain_button != mouse.button;
        return (Command){.action = DO_CURSOR,
                         .cell = is_sideways ? cursor_moved(board, cursor, 0, step)
                                             : cursor_moved(board, cursor, step, 0)};
    }
    Command command = {.action = DO_NOTHING, .cell = pointed};
    if (!board_has(board, pointed))
        return command;
    if (mouse.button == LEFT_BUTTON)
        command.action = open_or_chord(board, pointed);
    else if (mouse.button == MIDDLE_BUTTON)
        command.action = DO_CHORD;
    else if (mouse.button == RIGHT_BUTTON)
        command.action = DO_FLAG;
    return command;
}
