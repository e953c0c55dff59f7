/* The colours of --color. */
#ifndef SCREENS_COLORS_H
#define SCREENS_COLORS_H

#include "../session/picture.h"

enum { WRONG_FLAG = '!' };

enum { BOLD = 1, REVERSE = 2, UNDERLINE = 4 }; /* effects; they can be added together */

/* `text` and `ground` are numbers in the palette of 256, or 0 for the terminal's own colour. */
typedef struct {
    unsigned char text, ground, effects;
} Color;

#define PLAIN_COLOR ((Color){0, 0, 0})
#define BOLD_COLOR ((Color){0, 0, BOLD})
#define REVERSE_COLOR ((Color){0, 0, REVERSE})

enum { MAX_COLOR_CODE = 32 };

/* For typed play. */
Color symbol_color(char symbol);
Color highlight_color(char symbol, Emphasis emphasis);
Color odds_color(int percent);
Color focus_color(void); /* for the row and column numbers of a highlighted cell */

/* For --instant. A cell's place decides which of two shades it has, as on a chessboard. */
Color tile_color(char symbol, Cell cell);
Color won_tile_color(char symbol, Cell cell); /* of a mine or a flag, after a win */
Color odds_tile_color(int percent, Cell cell);
Color marked_tile_color(char symbol, Emphasis emphasis);
Color pressed_color(void);

/* These also know what to use if there is no colour. */
Color label_color(bool has_color, bool is_in_focus); /* of a row number or a column number */
Color status_color(State state, bool has_color);
Color button_color(bool has_color);

static inline bool same_color(Color a, Color b)
{
    return a.text == b.text && a.ground == b.ground && a.effects == b.effects;
}

/* Writes the shortest escape code that turns one colour into another, and returns its length. */
int color_change(char code[MAX_COLOR_CODE], Color from, Color to);

#endif
