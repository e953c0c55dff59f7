/* The colours of --color. */
#ifndef SCREENS_COLORS_H
#define SCREENS_COLORS_H

#include "../session/picture.h"

enum { WRONG_FLAG = '!' };

/* `text` and `ground` are numbers in the palette of 256, or 0 for the terminal's own colour. */
typedef struct {
    unsigned char text, ground;
    bool bold;
} Color;

#define PLAIN_COLOR ((Color){0, 0, false})

enum { MAX_COLOR_CODE = 32 };

Color symbol_color(char symbol);
Color chessboard_color(char symbol, Cell cell); /* the same, but tiles have two shades */
Color highlight_color(char symbol, Emphasis emphasis);
Color odds_color(int percent);
Color focus_color(void); /* for the row and column numbers of a highlighted cell */
Color button_color(void);

static inline bool same_color(Color a, Color b)
{
    return a.text == b.text && a.ground == b.ground && a.bold == b.bold;
}

/* Writes the shortest escape code that turns one colour into another, and returns its length. */
int color_change(char code[MAX_COLOR_CODE], Color from, Color to);
void print_color_change(Color from, Color to);

#endif
