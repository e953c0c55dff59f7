/* The board files of Minesweeper X and Arbiter, whose names end in .mbf or .abf. */
#include "mbf.h"

#include "../input/words.h"

#include <string.h>

bool mbf_is_name(const char *path)
{
    static const char *const endings[] = {".mbf", ".abf"};
    const char *ending = strrchr(path, '.');
    return ending != NULL && word_index(ending, endings, 2) >= 0;
}

static bool fail_on_length(Problem *problem)
{
    return fail(problem, "the file has the wrong length: a Minesweeper X board has 4 bytes, "
                         "plus 2 for each mine");
}

/* The bytes are: width, height, the mine count (two bytes, high first), then each mine's column and
 * row, from 0. */
bool mbf_read(Layout *layout, FILE *stream, Problem *problem)
{
    unsigned char bytes[4];
    if (fread(bytes, 1, 4, stream) != 4)
        return fail_on_length(problem);
    *layout = (Layout){.rows = bytes[1], .cols = bytes[0]};
    if (layout->rows < 1 || layout->rows > ROWS || layout->cols < 1 || layout->cols > COLS)
        return fail_on_layout_size(problem);
    for (int mines = 256 * bytes[2] + bytes[3]; mines > 0; mines--) {
        if (fread(bytes, 1, 2, stream) != 2)
            return fail_on_length(problem);
        const int row = bytes[1] + 1;
        const int col = bytes[0] + 1;
        if (row > layout->rows || col > layout->cols)
            return fail(problem, "%d,%d is off the %dx%d board", row, col, layout->rows,
                        layout->cols);
        if (layout->mine[row][col])
            return fail(problem, "the mine at %d,%d is given twice", row, col);
        layout->mine[row][col] = true;
    }
    return getc(stream) == EOF || fail_on_length(problem);
}
