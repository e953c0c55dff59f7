/* Showing the odds. In typed play they are a board of percentages. Those are wider than cells, so a
 * wide board is printed in parts. Under --instant they are drawn on the board itself. */
#include "odds.h"

#include "grid.h"

/* The columns are cut into parts that fit the screen. */
typedef struct {
    int count, cols;
} OddsParts;

static OddsParts cut_into_parts(const Console *console, const Board *board)
{
    const int most = viewport_odds_columns(&console->view, board);
    const int count = (board->cols + most - 1) / most;
    return (OddsParts){count, (board->cols + count - 1) / count};
}

/* Part 0 is the one with `cell`. The others follow from left to right, and go round. */
static Area part_after(OddsParts parts, const Board *board, Cell cell, int number)
{
    const int before = ((cell.col - 1) / parts.cols + number) % parts.count * parts.cols;
    return (Area){{1, before + 1}, {board->rows, clamp(before + parts.cols, 1, board->cols)}};
}

/* Of equally safe cells, it is the first. */
static Cell safest_cell(const Board *board, const Odds *odds)
{
    Cell safest = {1, 1};
    int least = CERTAIN;
    for (int col = 1; col <= board->cols; col++) {
        for (int row = 1; row <= board->rows; row++) {
            if (is_closed(board->show[row][col]) && odds->risk[row][col] < least) {
                safest = (Cell){row, col};
                least = odds->risk[row][col];
            }
        }
    }
    return safest;
}

static void tell_if_approximate(Console *console, const Odds *odds)
{
    if (!odds->exact)
        tell(console, "These odds are approximate: exact ones would take too much work.\n");
}

/* The part with the safest cell is printed last, so that it does not scroll away. */
void odds_show(Console *console, const Board *board, const Odds *odds)
{
    const Cell safest = safest_cell(board, odds);
    const OddsParts parts = cut_into_parts(console, board);
    for (int i = 1; i <= parts.count; i++)
        grid_odds(console, board, odds, part_after(parts, board, safest, i));
    tell(console, "Chance of a mine in percent; 0 and 100 are certain. (2) is an open number.\n");
    if (parts.count > 1)
        tell(console, "The safest cell is in these columns. Scroll up to see the others.\n");
    tell_if_approximate(console, odds);
}

bool has_own_odds(const Board *board, Cell cell)
{
    if (!board_can_open(board, cell.row, cell.col))
        return false;
    for (int row = cell.row - 1; row <= cell.row + 1; row++)
        for (int col = cell.col - 1; col <= cell.col + 1; col++)
            if (is_number(board->show[row][col]))
                return true;
    return false;
}

/* The closed cells that touch no number all have the same risk. */
static void tell_other_odds(Console *console, const Board *board, const Odds *odds)
{
    for (int row = 1; row <= board->rows; row++) {
        for (int col = 1; col <= board->cols; col++) {
            if (board_can_open(board, row, col) && !has_own_odds(board, (Cell){row, col})) {
                tell(console, "Each closed cell with no figure: %d%%\n",
                     risk_in(odds->risk[row][col], 100));
                return;
            }
        }
    }
}

void odds_show_on_board(Console *console, const Board *board, const Odds *odds, Cell cursor)
{
    Picture picture = {.look = AS_SHOWN, .odds = odds};
    highlight(&picture, cursor, IN_FOCUS);
    grid_board(console, board, &picture);
    tell(console, "Chance of a mine, in percent   ok: safe   M: a mine   Esc: close\n");
    tell_other_odds(console, board, odds);
    tell_if_approximate(console, odds);
}
