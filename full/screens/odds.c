/* The odds as a board of percentages. Those are wider than cells, so a wide board is shown in
 * parts. */
#include "odds.h"

#include "grid.h"

enum { PART_COLS = 18 }; /* as many as fit the screen */

static int safest_column(const Board *board, const Odds *odds)
{
    int least = CERTAIN;
    int safest = 1;
    for (int col = 1; col <= board->cols; col++) {
        for (int row = 1; row <= board->rows; row++) {
            if (is_closed(board->show[row][col]) && odds->risk[row][col] < least) {
                least = odds->risk[row][col];
                safest = col;
            }
        }
    }
    return safest;
}

/* Only one part fits on the screen. The part with the safest cell is printed last, so that it does
 * not scroll away. Under --instant only one part is printed, and page 0 is that one. */
void odds_show(const Style *style, const Board *board, const Odds *odds, int page)
{
    const int parts = (board->cols + PART_COLS - 1) / PART_COLS;
    const int cols = (board->cols + parts - 1) / parts;
    const int safest = (safest_column(board, odds) - 1) / cols;
    for (int i = 0; i < (style->instant ? 1 : parts); i++) {
        const int part = (safest + (style->instant ? page : 1 + i)) % parts;
        const int last = (part + 1) * cols;
        grid_odds(style, board, odds, part * cols + 1, last < board->cols ? last : board->cols);
    }
    say(style->language,
        "Chance of a mine in percent; 0 and 100 are certain. (2) is an open number.\n");
    if (parts > 1)
        say(style->language,
            style->instant ? "%% shows the other columns.\n"
                           : "The safest cell is in these columns. Scroll up to see the others.\n");
    if (!odds->exact)
        say(style->language, "These odds are approximate: exact ones would take too much work.\n");
}
