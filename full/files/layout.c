/* The layout in a game file: rows of . and *. */
#include "layout.h"

bool layout_is_row(const Words *words)
{
    return words->word[0][0] == '.' || words->word[0][0] == '*';
}

bool layout_add_row(Layout *layout, const Words *words, Problem *problem)
{
    int cols = 0;
    for (int i = 0; i < words->count; i++) {
        for (const char *cell = words->word[i]; *cell != '\0'; cell++) {
            if (*cell != '.' && *cell != '*')
                return fail_on(problem,
                               "\"%s\" is no cell: a layout has . for safe and * for a mine", cell);
            if (layout->rows == ROWS || cols == COLS)
                return fail(problem, "a layout has from 1 to %d rows and from 1 to %d columns",
                            ROWS, COLS);
            layout->mine[layout->rows + 1][++cols] = *cell == '*';
        }
    }
    if (layout->rows > 0 && cols != layout->cols)
        return fail(problem, "this row has %d cells, but the first has %d", cols, layout->cols);
    layout->rows++;
    layout->cols = cols;
    return true;
}

bool layout_has_mine(const Layout *layout)
{
    for (int row = 1; row <= layout->rows; row++)
        for (int col = 1; col <= layout->cols; col++)
            if (layout->mine[row][col])
                return true;
    return false;
}

bool layout_is_on(const Layout *layout, const Board *board)
{
    if (layout->rows != board->rows || layout->cols != board->cols)
        return false;
    for (int row = 1; row <= layout->rows; row++)
        for (int col = 1; col <= layout->cols; col++)
            if (layout->mine[row][col] != (board->mine[row][col] == MINE))
                return false;
    return true;
}
