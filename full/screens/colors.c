/* The colours of --color. A terminal's basic sixteen colours suit only one background: yellow
 * cannot be read on white, nor blue on black. So these come from the fixed palette of 256
 * ("38;5;N"). Each has a contrast of at least 3 to 1 on both. Where a background is set ("48;5;N"),
 * the text colour is set too. */
#include "colors.h"

#define BOLD "1;"
#define ON_TILE ";48;5;251" /* light grey */
#define BLACK_ON "38;5;16;48;5;"
#define WHITE_ON "38;5;231;48;5;"
#define WHITE_ON_RED WHITE_ON "160"

/* Every cell that is not open stands on a tile. The classic 7 is black, so it gets the terminal's
 * own text colour. So does a zero. */
const char *symbol_color(char symbol)
{
    static const char *const numbers[] = {NULL,       "38;5;33", "38;5;28", "38;5;196", "38;5;62",
                                          "38;5;131", "38;5;30", NULL,      "38;5;242"};
    if (is_number(symbol))
        return numbers[symbol - ZERO];
    switch (symbol) {
    case FLAG:
        return BOLD "38;5;160" ON_TILE; /* red */
    case QUESTION:
        return BOLD "38;5;21" ON_TILE; /* blue */
    case MINE:
        return BOLD "38;5;16" ON_TILE; /* black */
    case WRONG_FLAG:
        return BOLD BLACK_ON "214"; /* orange */
    case HIT:
        return WHITE_ON_RED;
    default:
        return "38;5;241" ON_TILE; /* dark grey */
    }
}

/* Each highlight has a background of its own, so that it is not taken for a tile. */
const char *highlight_color(char symbol, Emphasis emphasis)
{
    if (symbol == HIT)
        return WHITE_ON_RED;
    if (emphasis == JUST_PLAYED)
        return symbol == FLAG ? WHITE_ON_RED : IN_FOCUS;
    if (emphasis != UNDER_CURSOR)
        return emphasis == HINTED ? BLACK_ON "120" : BLACK_ON "228"; /* green, pale yellow */
    if (symbol == FLAG || symbol == QUESTION)
        return symbol == FLAG ? BOLD BLACK_ON "220" : BOLD BLACK_ON "117"; /* yellow, light blue */
    return BOLD WHITE_ON "129";                                            /* purple */
}

/* From green through yellow to red. */
const char *odds_color(int percent)
{
    if (percent == 0 || percent == 100)
        return percent == 0 ? BLACK_ON "46" : WHITE_ON_RED;
    if (percent < 20)
        return BLACK_ON "151";
    return percent < 50 ? BLACK_ON "228" : BLACK_ON "210";
}
