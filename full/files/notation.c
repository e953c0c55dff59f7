/* The grid reader cannot be asked about this. It needs a whole file that is one correct grid. But a
 * game file may come from a pipe, and a grid in it may have a mistake, or moves after it. */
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

/* "1 10", "1,1,10" and "x 3 1" are moves with a mistake, and not rows. */
static bool looks_like_move(Shape shape)
{
    return shape.words > 1 && shape.digits >= 2 &&
           (shape.words < shape.characters || (shape.digits == 2 && shape.words <= 3));
}

void notation_add_line(Notation *seen, const Input *line, bool is_move, const Layout *layout)
{
    const char *text = line->text;
    const Shape shape = shape_of(text, "");
    const int cells = shape.characters;
    if (cells == 0)
        return;
    const bool bits = count_of(text, "01") == cells;
    const int mines = count_of(text, bits ? "1" : "*xXM#");
    const int safe = count_of(text, bits ? "0" : ".-_?oE012345678");
    const bool is_array = count_of(text, "]") > 2; /* a whole array may be on one line */
    const bool is_row = !is_move && (is_array || !looks_like_move(shape)) &&
                        mines + safe == cells && cells >= (bits ? 3 : 2);
    if (!is_row || seen->rows == 0 || cells != seen->cells) {
        seen->rows = 0;
        seen->has_mine_and_safe = false;
        seen->is_other_notation = seen->after_size;
    }
    if (is_row) {
        seen->rows += is_array ? 2 : 1;
        seen->has_mine_and_safe = seen->has_mine_and_safe || (mines > 0 && safe > 0);
        seen->is_other_notation = seen->is_other_notation || count_of(text, ".*") < cells;
    }
    seen->cells = cells;
    seen->after_size = layout->rows == 0 && count_of(text, "0123456789x") == cells;
    if (strchr(text, '#') != NULL && count_of(text, "#.") == cells) {
        seen->hash_line = line->number;
        seen->hash_line_width = strchr(text, '.') != NULL ? 0 : cells;
    }
}

int notation_rows(const Notation *seen)
{
    return seen->has_mine_and_safe && seen->is_other_notation ? seen->rows : 0;
}

bool notation_hides_mines(const Notation *seen, const Layout *layout)
{
    return seen->hash_line > 0 && layout->rows > 0 && layout_mines(layout) == 0 &&
           (seen->hash_line_width == 0 || seen->hash_line_width == layout->cols);
}
