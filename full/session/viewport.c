/* Where the board is in the window. Drawing and clicks both ask this file. The answer depends only
 * on the sizes of the window and the board, and on the first cell in view. */
#include "viewport.h"

enum {
    LINES_UNDER_BOARD = 6, /* at least: five for text, and one for the buttons */
    MOST_LINES_UNDER_BOARD = 8,
    EDGE = 2, /* keys keep the cursor this many cells from the edge of the view */
    MIN_HEIGHT = 12,
    MIN_WIDTH = 40
};

int clamp(int value, int least, int most)
{
    const int raised = value < least ? least : value;
    return raised > most ? most : raised;
}

Area area_of_board(const Board *board)
{
    return (Area){{1, 1}, {board->rows, board->cols}};
}

bool area_has(Area area, Cell cell)
{
    return cell.row >= area.first.row && cell.row <= area.last.row && cell.col >= area.first.col &&
           cell.col <= area.last.col;
}

bool area_is_whole(Area area, const Board *board)
{
    return area_has(area, (Cell){1, 1}) && area_has(area, (Cell){board->rows, board->cols});
}

Cell area_nearest(Area area, Cell cell)
{
    return (Cell){clamp(cell.row, area.first.row, area.last.row),
                  clamp(cell.col, area.first.col, area.last.col)};
}

static Spacing spacing_for(const Board *board, int cell_width)
{
    return (Spacing){.margin = board->rows < 100 ? 4 : 5, .cell_width = cell_width};
}

static int columns_that_fit(Spacing spacing, const Board *board, int width)
{
    return clamp((width - spacing.margin) / spacing.cell_width, 1, board->cols);
}

static int rows_in_view(const Viewport *view, const Board *board)
{
    return clamp(view->size.height - HEADING_LINES - LINES_UNDER_BOARD, 1, board->rows);
}

static int columns_in_view(const Viewport *view, const Board *board)
{
    return columns_that_fit(viewport_spacing(view, board), board, view->size.width);
}

/* Cells are wide if all the columns then fit. */
Spacing viewport_spacing(const Viewport *view, const Board *board)
{
    const Spacing wide = spacing_for(board, WIDE_CELL);
    if (columns_that_fit(wide, board, view->size.width) == board->cols)
        return wide;
    return spacing_for(board, NARROW_CELL);
}

Spacing odds_spacing(const Board *board)
{
    return spacing_for(board, ODDS_CELL);
}

void viewport_resize(Viewport *view, WindowSize size)
{
    view->size = size;
}

bool viewport_is_too_small(const Viewport *view)
{
    return view->size.height < MIN_HEIGHT || view->size.width < MIN_WIDTH;
}

Area viewport_area(const Viewport *view, const Board *board)
{
    const int rows = rows_in_view(view, board);
    const int cols = columns_in_view(view, board);
    const Cell first = {clamp(view->first.row, 1, board->rows - rows + 1),
                        clamp(view->first.col, 1, board->cols - cols + 1)};
    return (Area){first, {first.row + rows - 1, first.col + cols - 1}};
}

/* Like text, the odds leave the last character of a line free. */
int viewport_odds_columns(const Viewport *view, const Board *board)
{
    return columns_that_fit(odds_spacing(board), board, view->size.width - 1);
}

/* The cells are in the middle, unless the row numbers need the room. A spare line stays blank. */
Placement viewport_place(const Viewport *view, const Board *board)
{
    const Spacing spacing = viewport_spacing(view, board);
    const int width = columns_in_view(view, board) * spacing.cell_width;
    const int height = HEADING_LINES + rows_in_view(view, board);
    const int under = clamp(view->size.height - height, LINES_UNDER_BOARD, MOST_LINES_UNDER_BOARD);
    const int top = (view->size.height - height - under) / 2 + 1;
    const int left = (view->size.width - width) / 2;
    return (Placement){.area = viewport_area(view, board),
                       .cell_width = spacing.cell_width,
                       .left = (left > spacing.margin ? left : spacing.margin) + 1,
                       .width = width,
                       .status_y = top,
                       .text_y = top + height + (under > LINES_UNDER_BOARD ? 1 : 0),
                       .buttons_y = top + height + under - 1};
}

Cell viewport_cell_at(const Viewport *view, const Board *board, int x, int y)
{
    const Placement place = viewport_place(view, board);
    const Cell cell = {place.area.first.row + y - place.status_y - HEADING_LINES,
                       place.area.first.col + (x - place.left) / place.cell_width};
    return x >= place.left && area_has(place.area, cell) ? cell : (Cell){0, 0};
}

/* The rows from `first` to `last` are in view. Returns the row to begin at, so that `wanted` is in
 * view with `edge` more on each side. It works for columns in the same way. */
static int first_to_show(int first, int last, int wanted, int edge)
{
    const int shown = last - first + 1;
    if (wanted < first - shown / 2 || wanted > last + shown / 2)
        return wanted - shown / 2; /* after a long jump, it is easiest to find in the middle */
    return clamp(first, wanted + edge - shown + 1, wanted - edge);
}

static void bring_into_view(Viewport *view, const Board *board, Cell cell, int edge)
{
    const Area area = viewport_area(view, board);
    view->first.row = first_to_show(area.first.row, area.last.row, cell.row, edge);
    view->first.col = first_to_show(area.first.col, area.last.col, cell.col, edge);
}

void viewport_include(Viewport *view, const Board *board, Cell cell)
{
    bring_into_view(view, board, cell, 0);
}

void viewport_follow(Viewport *view, const Board *board, Cell cell)
{
    bring_into_view(view, board, cell, EDGE);
}

void viewport_centre(Viewport *view, const Board *board, Cell cell)
{
    view->first.row = cell.row - rows_in_view(view, board) / 2;
    view->first.col = cell.col - columns_in_view(view, board) / 2;
}

void viewport_scroll(Viewport *view, const Board *board, int down, int right)
{
    const Cell first = viewport_area(view, board).first;
    view->first = (Cell){first.row + down, first.col + right};
}
