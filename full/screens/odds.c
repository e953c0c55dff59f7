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

static AreaParts cut_into_parts(const Console *console, const Board *board, Area area)
{
    const int most = viewport_odds_columns(&console->view, board);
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
static void explain_odds(Console *console, const Odds *odds, const char *other_parts)
{
    tell(console, "Chance of a mine in percent; 0 and 100 are certain. (2) is an open number.\n");
    tell_text(console, translate(console->style->language, other_parts));
    if (!odds->exact)
        tell(console, "These odds are approximate: exact ones would take too much work.\n");
}

/* The part with the safest cell is printed last, so that it does not scroll away. */
void odds_show(Console *console, const Board *board, const Odds *odds)
{
    const Cell safest = safest_cell(board, odds, NULL);
    const AreaParts parts = cut_into_parts(console, board, area_of_board(board));
    for (int i = 1; i <= parts.count; i++)
        grid_odds(console, board, odds, part_after(parts, safest, i));
    explain_odds(
        console, odds,
        parts.count > 1
            ? MESSAGE("The safest cell is in these columns. Scroll up to see the others.\n")
            : "");
}

/* Part 0 is around the safest cell. Later parts go through the area that the player had in view. */
void odds_show_part(Console *console, const Board *board, const Odds *odds, Cell cursor, int number)
{
    const Cell safest = safest_cell(board, odds, &cursor);
    Viewport view = console->view;
    const bool is_elsewhere = number == 0 && !area_has(viewport_area(&view, board), safest);
    if (is_elsewhere)
        viewport_centre(&view, board, safest);
    const AreaParts parts = cut_into_parts(console, board, viewport_area(&view, board));
    grid_odds(console, board, odds, part_after(parts, safest, number));
    explain_odds(console, odds,
                 parts.count > 1 || is_elsewhere ? MESSAGE("% shows another part of the board.\n")
                                                 : "");
}
