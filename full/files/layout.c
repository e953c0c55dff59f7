#include "layout.h"

#include <string.h>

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
                return fail_on(problem, MSG_BAD_CELL, cell);
            if (layout->rows == ROWS || cols == COLS)
                return fail(problem, MSG_LAYOUT_SIZE, ROWS, COLS);
            layout->mine[layout->rows + 1][++cols] = *cell == '*';
        }
    }
    if (layout->rows > 0 && cols != layout->cols)
        return fail(problem, MSG_RAGGED, cols, layout->cols);
    layout->rows++;
    layout->cols = cols;
    return true;
}

bool layout_is_mbf(const char *path)
{
    static const char *const endings[] = {".mbf", ".abf"};
    const char *ending = strrchr(path, '.');
    return ending != NULL && word_index(ending, endings, 2) >= 0;
}

/* The bytes are: width, height, the mine count (two bytes, high first), then each mine's column and
 * row, from 0. */
bool layout_read_mbf(Layout *layout, FILE *stream, Problem *problem)
{
    unsigned char bytes[4];
    if (fread(bytes, 1, 4, stream) != 4)
        return fail(problem, MSG_MBF_LENGTH);
    *layout = (Layout){.rows = bytes[1], .cols = bytes[0]};
    if (layout->rows < 1 || layout->rows > ROWS || layout->cols < 1 || layout->cols > COLS)
        return fail(problem, MSG_LAYOUT_SIZE, ROWS, COLS);
    for (int mines = 256 * bytes[2] + bytes[3]; mines > 0; mines--) {
        if (fread(bytes, 1, 2, stream) != 2)
            return fail(problem, MSG_MBF_LENGTH);
        const int row = bytes[1] + 1;
        const int col = bytes[0] + 1;
        if (row > layout->rows || col > layout->cols)
            return fail(problem, MSG_OFF_BOARD, row, col, layout->rows, layout->cols);
        if (layout->mine[row][col])
            return fail(problem, MSG_MBF_TWICE, row, col);
        layout->mine[row][col] = true;
    }
    return getc(stream) == EOF || fail(problem, MSG_MBF_LENGTH);
}
