/* Drawing the board. Calling printf for each cell would be slow. So each line is built in an array:
 * it starts as spaces, and the symbols are put in their places. Many lines are then written at
 * once. */
#include "grid.h"

#include "colors.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TALL = 10,          /* from this many rows, the column numbers are under the board as well */
    GROUP = 5,          /* close cells come in groups, which makes them easier to count */
    MAX_EXTRA_GAPS = 9, /* as many as fit the screen at expert */
    ODDS_STEP = 4,
    MAX_WIDTH = ODDS_STEP * (COLS + 2),
    MAX_LINE_BYTES = 40 * (COLS + 2) /* with its colour codes */
};

typedef struct {
    char text[MAX_WIDTH];
    const char *color[MAX_WIDTH]; /* of each character */
    unsigned char col[MAX_WIDTH]; /* under --instant: the column that each character is part of */
} Line;

/* A drawing under way: where the columns go, and the lines that are not yet written. */
typedef struct {
    const Style *style;
    Area area;
    int margin; /* the width of a row's number and its bar */
    int width;
    bool close;
    int place[COLS + 1];          /* of each column's last character */
    bool has_extra_gap[COLS + 1]; /* after this column */
    Cell focus;
    Line numbers[2]; /* the column numbers; the second line is only for close columns */
    size_t used;
    char output[2 * MAX_LINE_BYTES];
} Drawing;

static void start_line(const Drawing *drawing, Line *line)
{
    const int width = drawing->width;
    for (int i = 0; i < width; i++) /* gcc 16 gives a false warning on memset here */
        line->text[i] = ' ';
    for (int i = 0; drawing->style->color && i < width; i++)
        line->color[i] = NULL;
    if (drawing->style->instant)
        memset(line->col, 0, sizeof line->col);
}

/* The number's last digit goes at `place`. */
static void put_number(Line *line, int place, int number, const char *color)
{
    do {
        line->color[place] = color;
        line->text[place--] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
}

static void send_lines(Drawing *drawing)
{
    fwrite(drawing->output, 1, drawing->used, stdout);
    drawing->used = 0;
}

static void write_line(Drawing *drawing, const Line *line)
{
    char *at = &drawing->output[drawing->used];
    int length = drawing->width;
    int done = 0;
    while (length > 0 && line->text[length - 1] == ' ' &&
           !(drawing->style->color && line->color[length - 1] != NULL))
        length--;
    for (int i = 0; drawing->style->color && i < length; i++) {
        const int start = i;
        if (line->color[i] == NULL)
            continue;
        while (i + 1 < length && line->color[i + 1] == line->color[start])
            i++;
        at += sprintf(at, "%.*s\x1b[%sm%.*s\x1b[0m", start - done, &line->text[done],
                      line->color[start], i + 1 - start, &line->text[start]);
        done = i + 1;
    }
    memcpy(at, &line->text[done], (size_t)(length - done));
    at += length - done;
    *at++ = '\n';
    drawing->used = (size_t)(at - drawing->output);
    if (drawing->used > MAX_LINE_BYTES)
        send_lines(drawing);
}

/* Close columns are too narrow for numbers of two digits, so those alternate between two lines. */
static void place_columns(Drawing *drawing, const Board *board, int step)
{
    const int first = drawing->area.first.col;
    const int last = drawing->area.last.col;
    drawing->used = 0;
    drawing->close = step == 2;
    drawing->margin = board->rows < 100 ? 4 : 5;
    int place = drawing->margin + (step == ODDS_STEP ? 3 : 1);
    for (int col = first; col <= last; col++) {
        drawing->place[col] = place;
        drawing->width = place + 2;
        place +=
            drawing->close && (col % GROUP == 0 || drawing->has_extra_gap[col]) ? step + 1 : step;
    }
    start_line(drawing, &drawing->numbers[0]);
    start_line(drawing, &drawing->numbers[1]);
    for (int col = first; col <= last; col++)
        put_number(&drawing->numbers[drawing->close && col >= 10 && col % 2 == 0],
                   drawing->place[col], col, col == drawing->focus.col ? IN_FOCUS : NULL);
}

static void write_column_numbers(Drawing *drawing)
{
    write_line(drawing, &drawing->numbers[0]);
    if (drawing->close)
        write_line(drawing, &drawing->numbers[1]);
}

/* The top of the drawing always takes two lines. */
static void write_heading(Drawing *drawing)
{
    fputs(drawing->style->instant ? "\x1b[H\x1b[J" : "\n", stdout); /* to the top left, and clear */
    write_column_numbers(drawing);
    if (drawing->close)
        return;
    Line rule;
    start_line(drawing, &rule);
    rule.text[drawing->margin - 1] = '+';
    memset(&rule.text[drawing->margin], '-', (size_t)(drawing->width - drawing->margin));
    write_line(drawing, &rule);
}

static bool has_numbers_below(const Style *style, const Board *board)
{
    return board->rows >= TALL && !style->instant;
}

static void finish_drawing(Drawing *drawing, bool numbers_below)
{
    if (numbers_below)
        write_column_numbers(drawing);
    send_lines(drawing);
}

static Cell focus_of(const Picture *picture)
{
    return picture->count > 0 ? picture->highlights[picture->count - 1].cell : (Cell){0, 0};
}

int grid_lines(const Style *style, const Board *board, const Picture *picture)
{
    if (picture->compact || !has_numbers_below(style, board))
        return area_lines(area_around(picture->view, style, board, focus_of(picture)), board);
    return board->cols < WIDE ? 1 : 2;
}

void grid_describe_area(Language language, const Board *board, Area area)
{
    if (!area_is_whole(area, board))
        say(language, "Showing rows %d-%d of %d, and columns %d-%d of %d.\n", area.first.row,
            area.last.row, board->rows, area.first.col, area.last.col, board->cols);
}

static void start_row(const Drawing *drawing, Line *line, int row)
{
    start_line(drawing, line);
    put_number(line, drawing->margin - 3, row, row == drawing->focus.row ? IN_FOCUS : NULL);
    line->text[drawing->margin - 1] = '|';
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

/* Close columns have one space between them, which is too little for two brackets. So the gap is
 * widened where two marks stand side by side. The later marks matter most, so they go first. */
static void find_extra_gaps(Drawing *drawing, const Picture *picture, int most)
{
    int gaps = 0;
    memset(drawing->has_extra_gap, false, sizeof drawing->has_extra_gap);
    for (int i = picture->count - 1; i > 0; i--) {
        for (int j = 0; j < i && gaps < most; j++) {
            const Highlight *a = &picture->highlights[i];
            const Highlight *b = &picture->highlights[j];
            const int left = a->cell.col < b->cell.col ? a->cell.col : b->cell.col;
            const bool side_by_side =
                a->cell.row == b->cell.row && abs(a->cell.col - b->cell.col) == 1;
            const bool have_brackets = a->emphasis != JUST_PLAYED && b->emphasis != JUST_PLAYED;
            if (side_by_side && have_brackets && left % GROUP != 0 &&
                !drawing->has_extra_gap[left]) {
                drawing->has_extra_gap[left] = true;
                gaps++;
            }
        }
    }
}

/* A cell's tile is its symbol with a space on each side. Between close columns there is only one
 * space, and it belongs to the cell on its right. A click counts anywhere on the tile. */
static void put_tile(const Drawing *drawing, Line *line, int col, const char *color)
{
    const int place = drawing->place[col];
    for (int i = place - 1; i <= (drawing->close ? place : place + 1); i++) {
        line->color[i] = color;
        line->col[i] = (unsigned char)col;
    }
}

/* The brackets repeat what the colour says. If there were too many marks to give each its own
 * space, one pair of brackets holds two numbers: (1 2). */
static void put_highlight(const Drawing *drawing, Line *line, Highlight lit, char symbol)
{
    static const char *const brackets[] = {
        [USED_IN_PROOF] = "()", [HINTED] = "><", [UNDER_CURSOR] = "[]"};
    const int place = drawing->place[lit.cell.col];
    put_tile(drawing, line, lit.cell.col, highlight_color(symbol, lit.emphasis));
    for (int side = 0; side < 2 && lit.emphasis != JUST_PLAYED; side++) {
        const int beside = side == 0 ? place - 1 : place + 1;
        const bool joins = line->text[beside] == brackets[lit.emphasis][1 - side];
        line->text[beside] = (char)(joins ? ' ' : brackets[lit.emphasis][side]);
        line->color[beside] = line->color[place];
        line->col[beside] = line->col[place];
    }
}

static void write_row(Drawing *drawing, const Board *board, const Picture *picture, int row)
{
    const int first = drawing->area.first.col;
    const int last = drawing->area.last.col;
    const bool has_tiles = drawing->style->color || drawing->style->instant;
    Line line;
    char symbols[COLS + 2];
    start_row(drawing, &line, row);
    grid_symbols(board, picture->look, row, symbols);
    for (int col = first; col <= last; col++) /* a zero is a dot, to let the others stand out */
        line.text[drawing->place[col]] = (char)(symbols[col] == ZERO ? '.' : symbols[col]);
    for (int col = first; has_tiles && col <= last; col++)
        put_tile(drawing, &line, col, symbol_color(symbols[col]));
    for (int i = 0; i < picture->count; i++) {
        const Highlight lit = picture->highlights[i];
        if (lit.cell.row == row && area_has(drawing->area, lit.cell))
            put_highlight(drawing, &line, lit, symbols[lit.cell.col]);
    }
    if (drawing->style->instant && picture->view != NULL)
        memcpy(picture->view->col_at[row], line.col, MAX_BOARD_WIDTH);
    write_line(drawing, &line);
}

int grid_board(const Style *style, const Board *board, const Picture *picture)
{
    Drawing drawing;
    drawing.style = style;
    drawing.focus = focus_of(picture);
    drawing.area = area_around(picture->view, style, board, drawing.focus);
    if (picture->view != NULL)
        picture->view->area = drawing.area;
    find_extra_gaps(&drawing, picture, style->instant ? SPARE_WIDTH : MAX_EXTRA_GAPS);
    place_columns(&drawing, board, board->cols < WIDE ? 3 : 2);
    write_heading(&drawing);
    for (int row = drawing.area.first.row; row <= drawing.area.last.row; row++)
        write_row(&drawing, board, picture, row);
    finish_drawing(&drawing, !picture->compact && has_numbers_below(style, board));
    grid_describe_area(style->language, board, drawing.area);
    return grid_lines(style, board, picture);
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
        line->color[place - 2] = line->color[place - 1] = odds_color(percent);
        put_number(line, place, percent, line->color[place - 1]);
    }
}

void grid_odds(const Style *style, const Board *board, const Odds *odds, Area area)
{
    Drawing drawing = {.style = style, .area = area};
    place_columns(&drawing, board, ODDS_STEP);
    write_heading(&drawing);
    for (int row = area.first.row; row <= area.last.row; row++) {
        Line line;
        start_row(&drawing, &line, row);
        for (int col = area.first.col; col <= area.last.col; col++)
            put_odds(&line, drawing.place[col], board->show[row][col],
                     risk_in(odds->risk[row][col], 100));
        write_line(&drawing, &line);
    }
    finish_drawing(&drawing, has_numbers_below(style, board));
}
