/* Choosing the part of a large board that is shown, so that any board fits the window. */
#include "viewport.h"

#include "../text/wrap.h"

enum {
    EDGE = 2,     /* the cursor stays this many cells from the edge of the area */
    FEWEST = 5,   /* rows or columns are shown even in a tiny window */
    ROW_LABEL = 5 /* the width of "100 |" */
};

/* If the two limits disagree, `most` wins. */
static int clamp(int value, int least, int most)
{
    const int raised = value < least ? least : value;
    return raised > most ? most : raised;
}

/* In a narrow window, one line of text wraps and takes several. */
static int lines_for_text(const Style *style, int lines)
{
    return lines * (1 + (SCREEN_WIDTH - 1) / style->width);
}

/* A column takes three characters. Five close columns and the gap after them take eleven. */
static int columns_that_fit(const Style *style, const Board *board)
{
    const int width = style->width - ROW_LABEL;
    const int cols = board->cols < WIDE ? width / 3 : (width - SPARE_WIDTH - 2) * 5 / 11;
    return clamp(cols, FEWEST, board->cols);
}

/* If a part of the board is hidden, one more line of text says so. */
static int rows_that_fit(const Style *style, const Board *board)
{
    const int rows = style->height - HEADING_LINES - lines_for_text(style, TEXT_LINES);
    if (rows >= board->rows && columns_that_fit(style, board) == board->cols)
        return board->rows;
    return clamp(rows - lines_for_text(style, 1), FEWEST, board->rows);
}

/* `shown` of the `total` rows are in sight, beginning at `first`. Returns the row to begin at, so
 * that `wanted` is in sight with `edge` more on each side. It works for columns in the same way. */
static int scroll(int first, int shown, int total, int wanted, int edge)
{
    const int last = first + shown - 1;
    if (first == 0 || wanted < first - shown / 2 || wanted > last + shown / 2)
        first = wanted - shown / 2; /* after a long jump, it is easiest to find in the middle */
    else
        first = clamp(first, wanted + edge - shown + 1, wanted - edge);
    return clamp(first, 1, total - shown + 1);
}

Area area_around(const Viewport *view, const Style *style, const Board *board, Cell cell)
{
    if (!style->instant)
        return (Area){{1, 1}, {board->rows, board->cols}};
    const Cell old = view != NULL ? view->area.first : (Cell){0, 0};
    const int edge = view != NULL && view->is_held ? 0 : EDGE;
    const int rows = rows_that_fit(style, board);
    const int cols = columns_that_fit(style, board);
    const Cell first = {scroll(old.row, rows, board->rows, cell.row, edge),
                        scroll(old.col, cols, board->cols, cell.col, edge)};
    return (Area){first, {first.row + rows - 1, first.col + cols - 1}};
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

int area_lines(Area area, const Board *board)
{
    const int rows = area.last.row - area.first.row + 1;
    return HEADING_LINES + rows + (area_is_whole(area, board) ? 0 : 1);
}

Cell viewport_cell_at(const Viewport *view, const Style *style, int lines, int x, int y)
{
    const Cell none = {0, 0};
    const int rows = view->area.last.row - view->area.first.row + 1;
    const int text_lines = lines - HEADING_LINES - rows + 1; /* with the prompt */
    if (HEADING_LINES + rows + lines_for_text(style, text_lines) > style->height)
        return none;
    if (y <= HEADING_LINES || y > HEADING_LINES + rows || x < 1 || x > MAX_BOARD_WIDTH)
        return none;
    const int row = view->area.first.row + y - HEADING_LINES - 1;
    const int col = view->col_at[row][x - 1];
    return col > 0 ? (Cell){row, col} : none;
}
