/* Two rules tell a grid in another notation from a game file:
 * - A line that cannot be read has only a grid's symbols, and some are mines. One such line could
 *   be someone's initials. Under another line of the same width, it is surely a grid.
 * - A layout has no *, and there are lines of # and . among its rows. They look like comments. */
#include "notation.h"

#include "page.h"

#include <string.h>

/* How many of the line's characters are among `symbols`. */
static int count_of(const char *line, const char *symbols)
{
    int count = 0;
    for (; *line != '\0'; line++)
        count += strchr(symbols, *line) != NULL;
    return count;
}

static void add_line(Notation *seen, const char *line, Shape shape, bool is_move)
{
    const int cells = shape.characters;
    const bool bits = count_of(line, "01") == cells;
    const int mines = count_of(line, bits ? "1" : "*xXM#");
    const int safe = count_of(line, bits ? "0" : ".-_?oE012345678");
    /* "1 10" and "1,1,10" are coordinates, even if they are off the board. */
    const bool is_coordinates =
        shape.digits == cells && shape.words > 1 && (shape.words == 2 || shape.words < cells);
    const bool is_row =
        !is_move && !is_coordinates && mines + safe == cells && cells >= (bits ? 3 : 2);
    if (!is_row || seen->rows == 0 || cells != seen->cells) {
        seen->rows = 0;
        seen->has_mine_and_safe = false;
        seen->is_other_notation = seen->after_size;
    }
    seen->cells = cells;
    if (!is_row)
        return;
    seen->rows += count_of(line, "]") > 2 ? 2 : 1; /* a whole array may be on one line */
    seen->has_mine_and_safe = seen->has_mine_and_safe || (mines > 0 && safe > 0);
    seen->is_other_notation = seen->is_other_notation || count_of(line, ".*") < cells;
}

GridLikelihood notation_check(Notation *seen, const Input *line, LineKind kind,
                              const Layout *layout)
{
    const Shape shape = shape_of(line->text, "");
    const int cells = shape.characters;
    if (cells > 0) {
        add_line(seen, line->text, shape, kind == LINE_AFTER_LAYOUT);
        seen->after_size = layout->rows == 0 && count_of(line->text, "0123456789x") == cells;
    }
    if (strchr(line->text, '#') != NULL && count_of(line->text, "#.") == cells) {
        seen->hash_line = line->number;
        seen->hash_line_width = strchr(line->text, '.') != NULL ? 0 : cells;
    }
    if (kind != LINE_ACCEPTED && seen->hash_line > 0 && layout->rows > 0 &&
        layout_mines(layout) == 0 &&
        (seen->hash_line_width == 0 || seen->hash_line_width == layout->cols))
        return SURELY_A_GRID;
    if (kind == LINE_AFTER_LAYOUT || !seen->has_mine_and_safe || !seen->is_other_notation)
        return NOT_A_GRID;
    return kind == LINE_REFUSED && seen->rows > 1 ? SURELY_A_GRID : PERHAPS_A_GRID;
}

void suggest_board_option(Problem *problem)
{
    const Problem first = *problem;
    fail(problem, "%s; a board in another notation needs --board", first.cause);
}
