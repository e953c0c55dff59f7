/* The mouse. full/keys.sh asks the terminal to report it, and each report arrives like a key. */
#ifndef INPUT_MOUSE_H
#define INPUT_MOUSE_H

#include "../game/command.h"

typedef struct {
    int button; /* with the bits of any keys that were held */
    int x, y;   /* where on the screen, from 1 */
} Mouse;

bool mouse_is_report(const char *text);

/* Returns false unless the report is a press of a button, or a step of the wheel. */
bool mouse_read(const char *report, Mouse *mouse);

/* `pointed` is the cell under the pointer, or a cell off the board if there is none. The action is
 * DO_NOTHING if the press means nothing there. */
Command mouse_command(Mouse mouse, const Board *board, Cell pointed, Cell cursor);

#endif
