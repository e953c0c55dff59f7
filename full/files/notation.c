/* Two rules tell a board in another notation from a game file:
 * - A line that the format refuses has only a grid's symbols, mines among them. Alone it could be
 *   someone's initials, but under another line as wide as itself it is a grid.
 * - A layout has no *, and lines of # and . stand among its rows. They would pass for comments. */
#include "notation.h"

#include "../input/words.h"

#include <string.h>

/* How many of the line's characters are among `symbols`. */
static int count_of(const char *line, const char *symbols)
{
    int count = 0;
    for (; *line != '\0'; line++)
        count += strchr(symbols, *line) != NULL;
    return count;
}

static int count_cells(const char *line)
{
    int count = 0;
    for (; *line != '\0'; line++)
        count += !is_separator(*line) && *line != '\'';
    return count;
}

static void add_line(Notation *seen, const char *line, int cells, bool is_move)
{
    const bool bits = count_of(line, "01") == cells;
    const int mines = count_of(line, bits ? "1" : "*xXM#");
    const int safe = count_of(line, bits ? "0" : ".-_?oE012345678");
    const bool is_row = !is_move && mines + safe == cells && cells >= (bits ? 3 : 2);
    if (!is_row || seen->rows == 0 || cells != seen->cells) {
        seen->rows = 0;
        seen->mixed = false;
        seen->foreign = seen->after_size;
    }
    seen->cells = cells;
    if (!is_row)
        return;
    seen->rows += count_of(line, "]") > 2 ? 2 : 1; /* a whole array may be on one line */
    seen->mixed = seen->mixed || (mines > 0 && safe > 0);
    seen->foreign = seen->foreign || count_of(line, ".*") < cells;
}

GridLikelihood notation_check(Notation *seen, const Input *line, LineKind kind,
                              const Layout *layout)
{
    const int cells = count_cells(line->text);
    if (cells > 0) {
        add_line(seen, line->text, cells, kind == LINE_AFTER_LAYOUT);
        seen->after_size = layout->rows == 0 && count_of(line->text, "0123456789x") == cells;
    }
    if (strchr(line->text, '#') != NULL && count_of(line->text, "#.") == cells) {
        seen->hash_line = line->number;
        seen->hash_cells = strchr(line->text, '.') != NULL ? 0 : cells;
    }
    if (kind != LINE_TAKEN && seen->hash_line > 0 && layout->rows > 0 &&
        layout_mines(layout) == 0 && (seen->hash_cells == 0 || seen->hash_cells == layout->cols))
        return SURELY_A_GRID;
    if (kind == LINE_AFTER_LAYOUT || !seen->mixed || !seen->foreign)
        return NOT_A_GRID;
    return kind == LINE_REFUSED && seen->rows > 1 ? SURELY_A_GRID : PERHAPS_A_GRID;
}
