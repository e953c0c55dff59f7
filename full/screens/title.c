/* The game's name, drawn as a row of a board. */
#include "title.h"

#include "colors.h"
#include "terminal.h"

#include <stdio.h>

enum { NAME_LINE = 2 };

void title_draw(const Style *style)
{
    static const char *const lines[TITLE_LINES] = {"", "**F1...1F**", "MINESWEEPER", "*F21...12F*",
                                                   ""};
    for (int row = 0; row < TITLE_LINES; row++) {
        for (int col = 0; lines[row][col] != '\0'; col++) {
            const char symbol = lines[row][col];
            const char looks_like = (char)(row == NAME_LINE ? MINE : symbol);
            const bool has_color = style->color && symbol != '.';
            const Color color =
                has_color ? chessboard_color(looks_like, (Cell){row, col}) : PLAIN_COLOR;
            print_color_change(PLAIN_COLOR, color);
            printf(" %c ", symbol);
            print_color_change(color, PLAIN_COLOR);
        }
        fputs(ERASE_REST_OF_LINE "\n", stdout);
    }
}
