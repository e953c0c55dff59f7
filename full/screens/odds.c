/* The odds as a board of percentages. Those are wider than cells, so a wide board is shown in
 * parts. */
#include "odds.h"

#include "grid.h"

#include <stdlib.h>

/* How an area is cut into parts that fit the window. */
typedef struct {
    Area whole;
    int count, cols;
} AreaParts;

static AreaParts cut_into_parts(const Style *style, Area area)
{
    const int most = style->width >= 12 ? (style->width - 8) / 4 : 1; /* 18 in a window of 80 */
    const int cols = area.last.col - area.first.col + 1;
    const int count = (cols + most - 1) / most;
    return (AreaParts){area, count, (cols + count - 1) / count};
}

/* Part 0 is the one nearest to `cell`. The others follow from left to right, and go round. */
static Area part_after(AreaParts parts, Cell cell, int number)
{
    Area part = parts.whole;
    const int nearest = area_has(part, cell) ? (cell.col - part.first.col) / parts.cols : 0;
    part.first.col += (nearest + number) % parts.count * parts.cols;
    if (part.last.col >= part.first.col + parts.cols)
        part.last.col = part.first.col + parts.cols - 1;
    return part;
}

/* Of equally safe cells, it is the first, or the nearest to `cursor` if that is given. */
static Cell safest_cell(const Board *board, const Odds *odds, const Cell *cursor)
{
    Cell safest = {1, 1};
    int least = CERTAIN;
    int nearest = 0;
    for (int col = 1; col <= board->cols; col++) {
        for (int row = 1; row <= board->rows; row++) {
            const int risk = odds->risk[row][col];
            const int steps = cursor ? abs(row - cursor->row) + abs(col - cursor->col) : 0;
            const bool is_better = risk < least || (risk == least && steps < nearest);
            if (is_closed(board->show[row][col]) && is_better) {
                safest = (Cell){row, col};
                least = risk;
                nearest = steps;
            }
        }
    }
    return safest;
}

/* `other_parts` is a MESSAGE that says how to see them, or "". */
static void explain_odds(Language language, const Odds *odds, const char *other_parts)
{
    say(language, "Chance of a mine in percent; 0 and 100 are certain. (2) is an open number.\n");
    fputs(translate(language, other_parts), stdout);
    if (!odds->exact)
        say(language, "These odds are approximate: exact ones would take too much work.\n");
}

/* The part with the safest cell is printed last, so that it does not scroll away. */
void odds_show(const Style *style, const Board *board, const Odds *odds)
{
    const Cell safest = safest_cell(board, odds, NULL);
    const AreaParts parts = cut_into_parts(style, area_around(NULL, style, board, safest));
    for (int i = 1; i <= parts.count; i++)
        grid_odds(style, board, odds, part_after(parts, safest, i));
    explain_odds(
        style->language, odds,
        parts.count > 1
            ? MESSAGE("The safest cell is in these columns. Scroll up to see the others.\n")
            : "");
}

/* Page 0 is around the safest cell. Later pages go through the area that the player had in view. */
void odds_show_page(const Style *style, const Board *board, const Odds *odds, const Screen *screen)
{
    const Cell safest = safest_cell(board, odds, &screen->cursor);
    const Area in_view = screen->view.area;
    const bool is_elsewhere = screen->page == 0 && !area_has(in_view, safest);
    const AreaParts parts =
        cut_into_parts(style, is_elsewhere ? area_around(NULL, style, board, safest) : in_view);
    const Area part = part_after(parts, safest, screen->page);
    grid_odds(style, board, odds, part);
    if (!area_is_whole(in_view, board))
        grid_describe_area(style->language, board, part);
    explain_odds(style->language, odds,
                 parts.count > 1 || is_elsewhere ? MESSAGE("% shows another part of the board.\n")
                                                 : "");
}
