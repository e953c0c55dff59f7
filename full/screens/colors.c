/* The colours of --color. A terminal's basic sixteen colours suit only one background: yellow
 * cannot be read on white, nor blue on black. So these come from the fixed palette of 256. Each has
 * a contrast of at least 3 to 1 on both. Where a background is set, the text colour is set too. */
#include "colors.h"

#include "terminal.h"

#include <stdio.h>
#include <string.h>

/* Numbers in the palette. */
enum {
    BLACK = 16,
    BLUE = 21,
    DARK_BLUE = 24,
    BUTTON_BLUE = 25,
    BRIGHT_GREEN = 46,
    LIGHT_BLUE = 117,
    LIGHT_GREEN = 120,
    PURPLE = 129,
    PALE_GREEN = 151,
    RED = 160,
    PINK = 210,
    ORANGE = 214,
    YELLOW = 220,
    PALE_YELLOW = 228,
    WHITE = 231,
    DARK_GREY = 241,
    TILE = 251,
    LIGHTER_TILE = 253
};

static Color on(unsigned char text, unsigned char ground)
{
    return (Color){text, ground, false};
}

static Color bold_on(unsigned char text, unsigned char ground)
{
    return (Color){text, ground, true};
}

/* Every cell that is not open stands on a tile. The classic 7 is black, so it gets the terminal's
 * own text colour. So does a zero. */
Color symbol_color(char symbol)
{
    static const unsigned char numbers[] = {0, 33, 28, 196, 62, 131, 30, 0, 242};
    if (is_number(symbol))
        return (Color){.text = numbers[symbol - ZERO]};
    switch (symbol) {
    case FLAG:
        return bold_on(RED, TILE);
    case QUESTION:
        return bold_on(BLUE, TILE);
    case MINE:
        return bold_on(BLACK, TILE);
    case WRONG_FLAG:
        return bold_on(BLACK, ORANGE);
    case HIT:
        return on(WHITE, RED);
    default:
        return on(DARK_GREY, TILE);
    }
}

Color chessboard_color(char symbol, Cell cell)
{
    Color color = symbol_color(symbol);
    if (color.ground == TILE && (cell.row + cell.col) % 2 == 1)
        color.ground = LIGHTER_TILE;
    return color;
}

/* Each highlight has a background of its own, so that it is not taken for a tile. */
Color highlight_color(char symbol, Emphasis emphasis)
{
    if (symbol == HIT)
        return on(WHITE, RED);
    if (emphasis == JUST_PLAYED)
        return symbol == FLAG ? on(WHITE, RED) : focus_color();
    if (emphasis != UNDER_CURSOR)
        return on(BLACK, emphasis == HINTED ? LIGHT_GREEN : PALE_YELLOW);
    if (symbol == FLAG || symbol == QUESTION)
        return bold_on(BLACK, symbol == FLAG ? YELLOW : LIGHT_BLUE);
    return bold_on(WHITE, PURPLE);
}

Color odds_color(int percent)
{
    if (percent == 0 || percent == 100)
        return percent == 0 ? on(BLACK, BRIGHT_GREEN) : on(WHITE, RED);
    if (percent < 20)
        return on(BLACK, PALE_GREEN);
    return on(BLACK, percent < 50 ? PALE_YELLOW : PINK);
}

Color focus_color(void)
{
    return bold_on(WHITE, DARK_BLUE);
}

Color button_color(void)
{
    return bold_on(WHITE, BUTTON_BLUE);
}

/* Writes `text` and a ;, and returns the place after them. */
static char *add_code_part(char *at, const char *text)
{
    while (*text != '\0')
        *at++ = *text++;
    *at++ = ';';
    return at;
}

/* A board has hundreds of colour codes, and sprintf() would take most of the time to draw it. */
static char *add_code_number(char *at, int number)
{
    if (number >= 100)
        *at++ = (char)('0' + number / 100);
    *at++ = (char)('0' + number / 10 % 10); /* no number here is below 16 */
    *at++ = (char)('0' + number % 10);
    *at++ = ';';
    return at;
}

int color_change(char code[MAX_COLOR_CODE], Color from, Color to)
{
    if (same_color(from, to))
        return 0;
    const bool turns_something_off = (from.bold && !to.bold) || (from.text != 0 && to.text == 0) ||
                                     (from.ground != 0 && to.ground == 0);
    memcpy(code, COLOR_START, sizeof COLOR_START);
    char *at = &code[strlen(COLOR_START)];
    if (turns_something_off) {
        at = add_code_part(at, COLOR_PLAIN);
        from = PLAIN_COLOR;
    }
    if (to.bold != from.bold)
        at = add_code_part(at, COLOR_BOLD);
    if (to.text != from.text)
        at = add_code_number(add_code_part(at, COLOR_TEXT), to.text);
    if (to.ground != from.ground)
        at = add_code_number(add_code_part(at, COLOR_GROUND), to.ground);
    at[-1] = COLOR_END[0]; /* in place of the last ; */
    return (int)(at - code);
}

void print_color_change(Color from, Color to)
{
    char code[MAX_COLOR_CODE];
    const int length = color_change(code, from, to);
    fwrite(code, 1, (size_t)length, stdout);
}
