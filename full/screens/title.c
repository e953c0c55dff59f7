/* The game's name, drawn as a row of a board. */
#include "title.h"

#include <string.h>

enum { NAME_LINE = 1 };

void title_draw(Pen *pen, const Style *style)
{
    static const char *const lines[TITLE_LINES] = {"**F1...1F**", "MINESWEEPER", "*F21...12F*", ""};
    const int left = pen_centre(pen, WIDE_CELL * (int)strlen(lines[NAME_LINE]));
    for (int row = 0; row < TITLE_LINES; row++) {
        pen_fill_to(pen, PLAIN_COLOR, left);
        for (int col = 0; lines[row][col] != '\0'; col++) {
            char symbol = lines[row][col];
            char text[WIDE_CELL] = {' ', symbol, ' '};
            if (style->color && (symbol == CLOSED || symbol == '.'))
                text[1] = ' ';
            if (row == NAME_LINE || symbol == '.')
                symbol = row == NAME_LINE ? CLOSED : ZERO;
            pen_put(pen, style->color ? tile_color(symbol, (Cell){row, col}) : PLAIN_COLOR, text,
                    WIDE_CELL);
        }
        pen_end_line(pen);
    }
}
