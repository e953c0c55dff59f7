/* The colours of --color, and their escape codes. A terminal's basic sixteen colours suit only one
 * background: yellow cannot be read on white, nor blue on black. So these come from the fixed
 * palette of 256. Each has a contrast of at least 3 to 1 on both. Where a background is set, the
 * text colour is set too. */
#include "colors.h"

#include "terminal.h"

#include <stdio.h>
#include <string.h>

/* Numbers in the palette. */
enum {
    BLACK = 16,
    NAVY = 18,
    BLUE = 21,
    DARK_BLUE = 24,
    BUTTON_BLUE = 25,
    GREEN = 28,
    TEAL = 30,
    BRIGHT_GREEN = 46,
    DARK_RED = 88,
    LIGHT_BLUE = 117,
    LIGHT_GREEN = 120,
    PURPLE = 129,
    PALE_GREEN = 151,
    RED = 160,
    LIGHT_PURPLE = 183,
    PINK = 210,
    ORANGE = 214,
    YELLOW = 220,
    BRIGHT_YELLOW = 226,
    PALE_YELLOW = 228,
    WHITE = 231,
    CHARCOAL = 238,
    DARK_GREY = 241,
    GREY = 243,
    LIGHT_GREY = 249,
    TILE = 251
};

/* The two shades of a ground. */
typedef unsigned char Shades[2];

static Color on(unsigned char text, unsigned char ground)
{
    return (Color){text, ground, 0};
}

static Color bold_on(unsigned char text, unsigned char ground)
{
    return (Color){text, ground, BOLD};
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

/* Each highlight has a background of its own, so that it is not taken for a tile. */
Color highlight_color(char symbol, Emphasis emphasis)
{
    if (symbol == HIT)
        return on(WHITE, RED);
    if (emphasis == JUST_PLAYED)
        return symbol == FLAG ? on(WHITE, RED) : focus_color();
    if (emphasis != IN_FOCUS)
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

static unsigned char shade(const Shades shades, Cell cell)
{
    return shades[(cell.row + cell.col) % 2];
}

/* A flag has a red ground, so that it is not taken for a red 3. */
Color tile_color(char symbol, Cell cell)
{
    static const Shades closed = {68, 69}; /* blue */
    static const Shades open = {255, 254}; /* nearly white */
    static const unsigned char numbers[] = {BLACK,    BLUE, GREEN, RED,      NAVY,
                                            DARK_RED, TEAL, BLACK, DARK_GREY};
    if (is_number(symbol))
        return bold_on(numbers[symbol - ZERO], shade(open, cell));
    switch (symbol) {
    case FLAG:
        return bold_on(WHITE, RED);
    case WRONG_FLAG:
        return bold_on(BLACK, PINK);
    case HIT:
        return bold_on(RED, BRIGHT_YELLOW);
    case MINE:
        return bold_on(BLACK, shade(closed, cell));
    default:
        return bold_on(WHITE, shade(closed, cell));
    }
}

Color won_tile_color(char symbol, Cell cell)
{
    static const Shades green = {77, 78};
    return bold_on(symbol == FLAG ? DARK_RED : BLACK, shade(green, cell));
}

/* One shade is light and the other dark, so that the digits of neighbours do not run together. */
Color odds_tile_color(int percent, Cell cell)
{
    static const struct {
        int up_to_percent;
        Shades grounds;
    } bands[] = {
        {0, {BRIGHT_GREEN, GREEN}},
        {19, {149, 64}},  /* olive */
        {49, {221, 94}},  /* yellow and brown */
        {99, {209, 130}}, /* orange */
        {100, {246, CHARCOAL}},
    };
    static const Shades text = {BLACK, WHITE};
    int band = 0;
    while (percent > bands[band].up_to_percent)
        band++;
    return on(shade(text, cell), shade(bands[band].grounds, cell));
}

/* The cursor is lighter on an open cell, because a blank tile has no symbol to tell it by. */
Color marked_tile_color(char symbol, Emphasis emphasis)
{
    if (symbol == HIT)
        return tile_color(HIT, (Cell){0, 0});
    if (emphasis == IN_FOCUS && is_number(symbol))
        return bold_on(BLACK, LIGHT_PURPLE);
    return highlight_color(symbol, emphasis);
}

Color pressed_color(void)
{
    return bold_on(BLACK, LIGHT_GREY);
}

Color label_color(bool has_color, bool is_in_focus)
{
    if (!has_color)
        return PLAIN_COLOR;
    return is_in_focus ? BOLD_COLOR : (Color){.text = GREY};
}

Color status_color(State state, bool has_color)
{
    static const unsigned char grounds[] = {[PLAYING] = CHARCOAL, [WON] = GREEN, [LOST] = RED};
    return has_color ? bold_on(WHITE, grounds[state]) : REVERSE_COLOR;
}

Color button_color(bool has_color)
{
    return has_color ? bold_on(WHITE, BUTTON_BLUE) : REVERSE_COLOR;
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

static char *add_effects(char *at, int effects)
{
    if ((effects & BOLD) != 0)
        at = add_code_part(at, COLOR_BOLD);
    if ((effects & UNDERLINE) != 0)
        at = add_code_part(at, COLOR_UNDERLINE);
    if ((effects & REVERSE) != 0)
        at = add_code_part(at, COLOR_REVERSE);
    return at;
}

int color_change(char code[MAX_COLOR_CODE], Color from, Color to)
{
    if (same_color(from, to))
        return 0;
    const bool turns_something_off = (from.effects & ~to.effects) != 0 ||
                                     (from.text != 0 && to.text == 0) ||
                                     (from.ground != 0 && to.ground == 0);
    memcpy(code, COLOR_START, sizeof COLOR_START);
    char *at = &code[strlen(COLOR_START)];
    if (turns_something_off) {
        at = add_code_part(at, COLOR_PLAIN);
        from = PLAIN_COLOR;
    }
    if (to.effects != from.effects)
        at = add_effects(at, to.effects & ~from.effects);
    if (to.text != from.text)
        at = add_code_number(add_code_part(at, COLOR_TEXT), to.text);
    if (to.ground != from.ground)
        at = add_code_number(add_code_part(at, COLOR_GROUND), to.ground);
    at[-1] = COLOR_END[0]; /* in place of the last ; */
    return (int)(at - code);
}
