/* Printing the board in typed play. Calling printf for each cell would be slow. So each line is
 * built in an array: it starts as spaces, and the symbols are put in their places. Many lines are
 * then written at once. */
#include "grid.h"

#include "../text/wrap.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TALL = 10,          /* from this many rows, the column numbers are under the board as well */
    GROUP = 5,          /* narrow cells come in groups, which makes them easier to count */
    MAX_EXTRA_GAPS = 9, /* as many as fit the screen at expert */
    MAX_WIDTH = ODDS_CELL * (COLS + 2),
    MAX_LINE_BYTES = 2 * (MAX_COLOR_CODE + ODDS_CELL) * (COLS + 2) /* with its colour codes */
};

typedef struct {
    char text[MAX_WIDTH];
    Color color[MAX_WIDTH]; /* of each character */
} Line;

/* A drawing under way: where the columns go, and the lines that are not yet written. */
typedef struct {
    const Style *style;
    Area area;
    Spacing spacing;
    bool is_narrow;
    bool has_gap[COLS + 1]; /* is there one more space after this column? */
    int place[COLS + 1];    /* of each column's symbol, or of the last digit of its odds */
    int width;
    Cell focus;
    Line numbers[2]; /* the column numbers; the second line is only for narrow cells */
    size_t used;
    char output[2 * MAX_LINE_BYTES];
} Drawing;

static void start_drawing(Drawing *drawing, const Console *console, Area area, Spacing spacing)
{
    drawing->style = console->style;
    drawing->area = area;
    drawing->spacing = spacing;
    drawing->is_narrow = spacing.cell_width == NARROW_CELL;
    memset(drawing->has_gap, false, sizeof drawing->has_gap);
    drawing->focus = (Cell){0, 0};
    drawing->used = 0;
}

static void start_line(const Drawing *drawing, Line *line)
{
    const int width = drawing->width;
    for (int i = 0; i < width; i++) /* gcc 16 gives a false warning on memset here */
        line->text[i] = ' ';
    if (drawing->style->color)
        memset(line->color, 0, (size_t)width * sizeof(Color)); /* all are PLAIN_COLOR */
}

/* The number's last digit goes at `place`. */
static void put_number(Line *line, int place, int number)
{
    for (; number >= 10; number /= 10)
        line->text[place--] = (char)('0' + number % 10);
    line->text[place] = (char)('0' + number);
}

/* Colours the number that put_number() has put at `place`. */
static void color_number(Line *line, int place, int number, Color color)
{
    for (; number > 0; number /= 10)
        line->color[place--] = color;
}

static void send_lines(Drawing *drawing)
{
    fwrite(drawing->output, 1, drawing->used, stdout);
    drawing->used = 0;
}

/* Returns the bytes written. Each colour is turned off before the next one begins, so that a script
 * can find it whole. */
static int copy_with_colors(char *to, const Line *line, int length)
{
    char *at = to;
    Color now = PLAIN_COLOR;
    for (int i = 0; i < length; i++) {
        if (!same_color(now, line->color[i])) {
            at += color_change(at, now, PLAIN_COLOR);
            at += color_change(at, PLAIN_COLOR, line->color[i]);
            now = line->color[i];
        }
        *at++ = line->text[i];
    }
    at += color_change(at, now, PLAIN_COLOR);
    return (int)(at - to);
}

static void write_line(Drawing *drawing, const Line *line)
{
    const Style *style = drawing->style;
    char *at = &drawing->output[drawing->used];
    int length = drawing->width;
    while (length > 0 && line->text[length - 1] == ' ' &&
           (!style->color || same_color(line->color[length - 1], PLAIN_COLOR)))
        length--;
    if (style->color) {
        at += copy_with_colors(at, line, length);
    } else {
        memcpy(at, line->text, (size_t)length);
        at += length;
    }
    *at++ = '\n';
    drawing->used = (size_t)(at - drawing->output);
    if (drawing->used > MAX_LINE_BYTES)
        send_lines(drawing);
}

/* Narrow cells have no room for numbers of two digits, so those alternate between two lines. */
static void place_columns(Drawing *drawing)
{
    const Area area = drawing->area;
    const Spacing spacing = drawing->spacing;
    int place = spacing.margin + (spacing.cell_width == ODDS_CELL ? ODDS_CELL - 1 : 1);
    for (int col = area.first.col; col <= area.last.col; col++) {
        drawing->place[col] = place;
        place += spacing.cell_width + drawing->has_gap[col];
    }
    drawing->width = drawing->place[area.last.col] + 2;
    start_line(drawing, &drawing->numbers[0]);
    start_line(drawing, &drawing->numbers[1]);
    for (int col = area.first.col; col <= area.last.col; col++) {
        Line *line = &drawing->numbers[drawing->is_narrow && col >= 10 && col % 2 == 0];
        put_number(line, drawing->place[col], col);
        if (col == drawing->focus.col)
            color_number(line, drawing->place[col], col, focus_color());
    }
}

static void write_column_numbers(Drawing *drawing)
{
    write_line(drawing, &drawing->numbers[0]);
    if (drawing->is_narrow)
        write_line(drawing, &drawing->numbers[1]);
}

/* The top of the drawing always takes HEADING_LINES lines. */
static void write_heading(Drawing *drawing)
{
    const int margin = drawing->spacing.margin;
    putchar('\n');
    write_column_numbers(drawing);
    if (drawing->is_narrow)
        return;
    Line rule;
    start_line(drawing, &rule);
    rule.text[margin - 1] = '+';
    memset(&rule.text[margin], '-', (size_t)(drawing->width - margin));
    write_line(drawing, &rule);
}

static bool has_numbers_below(const Board *board)
{
    return board->rows >= TALL;
}

static void finish_drawing(Drawing *drawing, bool numbers_below)
{
    if (numbers_below)
        write_column_numbers(drawing);
    send_lines(drawing);
}

int grid_lines(const Console *console, const Board *board, const Picture *picture)
{
    if (picture->compact || !has_numbers_below(board))
        return HEADING_LINES + board->rows;
    return viewport_spacing(&console->view, board).cell_width == NARROW_CELL ? 2 : 1;
}

static void start_row(const Drawing *drawing, Line *line, int row)
{
    const int margin = drawing->spacing.margin;
    start_line(drawing, line);
    put_number(line, margin - 3, row);
    if (row == drawing->focus.row)
        color_number(line, margin - 3, row, focus_color());
    line->text[margin - 1] = '|';
}

void grid_symbols(const Board *board, Look look, int row, char symbols[COLS + 2])
{
    memcpy(symbols, look == AS_PEEKED ? board->mine[row] : board->show[row], COLS + 2);
    for (int col = 1; look == AS_SETTLED && board->laid && col <= board->cols; col++) {
        const bool mine = board->mine[row][col] == MINE;
        if (symbols[col] == FLAG && !mine)
            symbols[col] = WRONG_FLAG;
        else if (symbols[col] != FLAG && symbols[col] != HIT && mine)
            symbols[col] = MINE;
    }
}

/* Narrow cells have a gap after each group. The one space between two cells is too
 * little for two brackets, so there is also a gap where two marks stand side by side. The later
 * marks matter most, so they go first. */
static void find_gaps(Drawing *drawing, const Picture *picture)
{
    int extra_gaps = 0;
    for (int col = GROUP; col <= drawing->area.last.col; col += GROUP)
        drawing->has_gap[col] = true;
    for (int i = picture->count - 1; i > 0; i--) {
        for (int j = 0; j < i && extra_gaps < MAX_EXTRA_GAPS; j++) {
            const Highlight *a = &picture->highlights[i];
            const Highlight *b = &picture->highlights[j];
            const int left = a->cell.col < b->cell.col ? a->cell.col : b->cell.col;
            const bool side_by_side =
                a->cell.row == b->cell.row && abs(a->cell.col - b->cell.col) == 1;
            const bool have_brackets = a->emphasis != JUST_PLAYED && b->emphasis != JUST_PLAYED;
            if (side_by_side && have_brackets && !drawing->has_gap[left]) {
                drawing->has_gap[left] = true;
                extra_gaps++;
            }
        }
    }
}

/* A cell is a space and its symbol, and a wide one has another space after that. */
static void put_tile(const Drawing *drawing, Line *line, int col, Color color)
{
    Color *tile = &line->color[drawing->place[col] - 1];
    tile[0] = tile[1] = color;
    if (!drawing->is_narrow)
        tile[2] = color;
}

const char *brackets_for(Emphasis emphasis)
{
    static const char *const brackets[] = {[NO_EMPHASIS] = "  ",
                                           [JUST_PLAYED] = "  ",
                                           [USED_IN_PROOF] = "()",
                                           [HINTED] = "><",
                                           [IN_FOCUS] = "[]"};
    return brackets[emphasis];
}

/* The brackets repeat what the colour says. If there were too many marks to give each its own
 * space, one pair of brackets holds two numbers: (1 2). */
static void put_highlight(const Drawing *drawing, Line *line, Highlight lit, char symbol)
{
    const char *brackets = brackets_for(lit.emphasis);
    const int place = drawing->place[lit.cell.col];
    put_tile(drawing, line, lit.cell.col, highlight_color(symbol, lit.emphasis));
    if (lit.emphasis == JUST_PLAYED)
        return;
    for (int side = 0; side < 2; side++) {
        const int beside = side == 0 ? place - 1 : place + 1;
        const bool joins = line->text[beside] == brackets[1 - side];
        line->text[beside] = (char)(joins ? ' ' : brackets[side]);
        line->color[beside] = line->color[place];
    }
}

/* A zero is a dot, to let the others stand out. */
static void put_symbols(Line *line, const int *places, const char *symbols, int count)
{
    for (int i = 0; i < count; i++)
        line->text[places[i]] = (char)(symbols[i] == ZERO ? '.' : symbols[i]);
}

static void write_row(Drawing *drawing, const Board *board, const Picture *picture, int row)
{
    const Style style = *drawing->style;
    const int first = drawing->area.first.col;
    const int last = drawing->area.last.col;
    Line line;
    char symbols[COLS + 2];
    start_row(drawing, &line, row);
    grid_symbols(board, picture->look, row, symbols);
    put_symbols(&line, &drawing->place[first], &symbols[first], last - first + 1);
    for (int col = first; style.color && col <= last; col++)
        put_tile(drawing, &line, col, symbol_color(symbols[col]));
    for (int i = 0; i < picture->count; i++) {
        const Highlight lit = picture->highlights[i];
        if (lit.cell.row == row)
            put_highlight(drawing, &line, lit, symbols[lit.cell.col]);
    }
    write_line(drawing, &line);
}

static void draw_board(const Console *console, const Board *board, const Picture *picture)
{
    const Area area = area_of_board(board);
    Drawing drawing;
    start_drawing(&drawing, console, area, viewport_spacing(&console->view, board));
    drawing.focus = focus_of(picture);
    if (drawing.is_narrow)
        find_gaps(&drawing, picture);
    place_columns(&drawing);
    write_heading(&drawing);
    for (int row = area.first.row; row <= area.last.row; row++)
        write_row(&drawing, board, picture, row);
    finish_drawing(&drawing, !picture->compact && has_numbers_below(board));
}

static void put_odds(Line *line, int place, char shown, int percent)
{
    if (shown == ZERO) {
        line->text[place] = '.';
    } else if (is_number(shown)) {
        line->text[place - 2] = '(';
        line->text[place - 1] = shown;
        line->text[place] = ')';
    } else {
        line->color[place - 2] = line->color[place - 1] = line->color[place] = odds_color(percent);
        put_number(line, place, percent);
    }
}

static void draw_odds(const Console *console, const Board *board, const Odds *odds, Area area)
{
    Drawing drawing;
    start_drawing(&drawing, console, area, odds_spacing(board));
    place_columns(&drawing);
    write_heading(&drawing);
    for (int row = area.first.row; row <= area.last.row; row++) {
        Line line;
        start_row(&drawing, &line, row);
        for (int col = area.first.col; col <= area.last.col; col++)
            put_odds(&line, drawing.place[col], board->show[row][col],
                     risk_in(odds->risk[row][col], 100));
        write_line(&drawing, &line);
    }
    finish_drawing(&drawing, has_numbers_below(board));
}

void grid_board(Console *console, const Board *board, const Picture *picture)
{
    if (console->style->instant) {
        console_begin_board(console, board, picture);
        return;
    }
    draw_board(console, board, picture);
    console_set_lines(console, grid_lines(console, board, picture));
}

void grid_odds(Console *console, const Board *board, const Odds *odds, Area area)
{
    draw_odds(console, board, odds, area);
    console_set_lines(console, SCREEN_HEIGHT); /* treat the board as scrolled off the screen */
}
