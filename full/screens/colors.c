/* The colours of --color. A terminal's basic sixteen colours suit only one background: yellow
 * cannot be read on white, nor blue on black. So these come from the fixed palette of 256
 * ("38;5;N"). Each has a contrast of at least 3 to 1 on both. Where a background is set ("48;5;N"),
 * the text colour is set too. */
#include "colors.h"

#define BOLD "1"
#define RED "38;5;160"
#define BLUE "38;5;27"
#define LIGHT_BLUE "38;5;33"
#define YELLOW "38;5;136"
#define PURPLE "38;5;129"
#define WHITE_ON_RED "38;5;231;48;5;160"
#define BLACK_ON "38;5;16;48;5;"

/* The classic 7 is black, so it gets the terminal's own text colour. So do a zero and a closed
 * cell. */
const char *symbol_color(char symbol)
{
    static const char *const numbers[] = {NULL,       LIGHT_BLUE, "38;5;28", "38;5;196", "38;5;62",
                                          "38;5;131", "38;5;30",  NULL,      "38;5;242"};
    if (is_number(symbol))
        return numbers[symbol - ZERO];
    if (symbol == FLAG || symbol == QUESTION)
        return symbol == FLAG ? BOLD ";" RED : BOLD ";" BLUE;
    if (symbol == HIT)
        return WHITE_ON_RED;
    if (symbol == WRONG_FLAG || symbol == MINE)
        return BOLD ";38;5;166";
    return NULL;
}

const char *highlight_color(char symbol, Emphasis emphasis)
{
    if (symbol == HIT)
        return WHITE_ON_RED;
    if (emphasis == JUST_PLAYED)
        return symbol == FLAG ? WHITE_ON_RED : "7"; /* swaps the text and background colours */
    if (emphasis != UNDER_CURSOR)
        return emphasis == HINTED ? BLACK_ON "120" : BLACK_ON "228";
    if (symbol == FLAG || symbol == QUESTION)
        return symbol == FLAG ? BOLD ";" YELLOW : BOLD ";" LIGHT_BLUE;
    return BOLD ";" PURPLE;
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
