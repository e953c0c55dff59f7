/* The board as tiles. With colour, a tile's ground shows whether it is closed, and how it is
 * marked. Without colour, symbols and signs show that. */
#include "tiles.h"

#include "grid.h"
#include "odds.h"

#include <stdio.h>
#include <string.h>

/* The symbol is the second character. A narrow cell has no third one. */
typedef struct {
    char text[WIDE_CELL];
    Color color;
} Tile;

/* Writes a number so that its last digit is at x. */
static void draw_number(Pen *pen, Color color, int number, int x)
{
    char digits[12];
    const int length = snprintf(digits, sizeof digits, "%d", number);
    pen_fill_to(pen, PLAIN_COLOR, x - length + 1);
    pen_put(pen, color, digits, length);
}

/* Over narrow cells there is room for only every second number. */
static void draw_column_numbers(Pen *pen, const Console *console, Placement place)
{
    const Cell focus = focus_of(&console->picture);
    const bool is_wide = place.cell_width == WIDE_CELL;
    for (int col = place.area.first.col; col <= place.area.last.col; col++) {
        const int x = place.left + (col - place.area.first.col) * place.cell_width + 1;
        const bool needs_more_room = is_wide && col >= 100;
        if (is_wide || col % 2 == 0)
            draw_number(pen, label_color(console->style->color, col == focus.col), col,
                        needs_more_room ? x + 1 : x);
    }
    pen_end_line(pen);
}

/* A mark stays inside its cell, so a narrow cell has only one sign. */
static Tile plain_tile(char symbol, Emphasis emphasis, int cell_width)
{
    static const char narrow[] = {
        [NO_EMPHASIS] = ' ', [USED_IN_PROOF] = '(', [HINTED] = '+', [IN_FOCUS] = '>'};
    const char *wide = brackets_for(emphasis);
    Tile tile = {{wide[0], symbol, wide[1]}, PLAIN_COLOR};
    if (cell_width == NARROW_CELL)
        tile.text[0] = narrow[emphasis];
    if (symbol == ZERO)
        tile.text[1] = '.';
    return tile;
}

static Tile colored_tile(const Console *console, char symbol, Cell cell)
{
    const bool is_won = board_state(console->board) == WON;
    Tile tile = {{' ', symbol, ' '}, tile_color(symbol, cell)};
    if (symbol == ZERO || symbol == CLOSED)
        tile.text[1] = ' ';
    if (is_won && !is_number(symbol))
        tile.color = won_tile_color(symbol, cell);
    return tile;
}

/* `left` is the tile before it. Without colour, one of two neighbours is underlined, so that their
 * digits do not run together. */
static Tile odds_tile(const Console *console, Cell cell, Tile left)
{
    const int percent = risk_in(console->picture.odds->risk[cell.row][cell.col], 100);
    Tile tile = {{(char)('0' + percent / 10), (char)('0' + percent % 10), ' '}, REVERSE_COLOR};
    if (percent == 0 || percent == 100)
        memcpy(tile.text, percent == 0 ? "ok" : " M", 2);
    if (console->style->color)
        tile.color = odds_tile_color(percent, cell);
    else if (same_color(left.color, REVERSE_COLOR))
        tile.color.effects |= UNDERLINE;
    return tile;
}

static Tile make_tile(const Console *console, Cell cell, char symbol, Emphasis emphasis, int width,
                      Tile left)
{
    const bool has_color = console->style->color;
    Tile tile;
    if (console->picture.odds != NULL && has_own_odds(console->board, cell))
        tile = odds_tile(console, cell, left);
    else if (has_color)
        tile = colored_tile(console, symbol, cell);
    else
        tile = plain_tile(symbol, emphasis, width);
    if (emphasis != NO_EMPHASIS)
        tile.color = has_color ? marked_tile_color(symbol, emphasis) : PLAIN_COLOR;
    return tile;
}

/* The cell just played is not marked here: the cursor is on it. */
static void find_emphases(const Picture *picture, int row, Emphasis emphases[COLS + 2])
{
    for (int col = 0; col < COLS + 2; col++)
        emphases[col] = NO_EMPHASIS;
    for (int i = 0; i < picture->count; i++) {
        const Highlight lit = picture->highlights[i];
        if (lit.cell.row == row && lit.emphasis != JUST_PLAYED)
            emphases[lit.cell.col] = lit.emphasis;
    }
}

static bool is_pressed(const Near *pressed, Cell cell)
{
    for (int i = 0; i < pressed->count; i++)
        if (same_cell(pressed->cells[i], cell))
            return true;
    return false;
}

static void draw_row(Pen *pen, const Console *console, Placement place, int row,
                     const Near *pressed)
{
    const Style *style = console->style;
    char symbols[COLS + 2];
    Emphasis emphases[COLS + 2];
    grid_symbols(console->board, console->picture.look, row, symbols);
    find_emphases(&console->picture, row, emphases);
    draw_number(pen, label_color(style->color, row == focus_of(&console->picture).row), row,
                place.left - 3);
    pen_put(pen, PLAIN_COLOR, style->color ? "  " : " |", 2);
    Tile tile = {.color = PLAIN_COLOR};
    for (int col = place.area.first.col; col <= place.area.last.col; col++) {
        const Cell cell = {row, col};
        tile = make_tile(console, cell, symbols[col], emphases[col], place.cell_width, tile);
        if (is_pressed(pressed, cell))
            tile.color = pressed_color();
        pen_put(pen, tile.color, tile.text, place.cell_width);
    }
    pen_end_line(pen);
}

void tiles_draw(Pen *pen, const Console *console, const Near *pressed)
{
    const Placement place = viewport_place(&console->view, console->board);
    draw_column_numbers(pen, console, place);
    for (int row = place.area.first.row; row <= place.area.last.row; row++)
        draw_row(pen, console, place, row, pressed);
}
