/* A printf for each cell would be most of the cost of a piped game, so each line is put together in
 * an array and written at once. */
#include "grid.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_CELL_BYTES = 24, /* with its colour codes */
    ODDS_WIDTH = 4,
    ODDS_COLS = 23 /* a wider board of odds is drawn in parts, to keep within 100 columns */
};

typedef char Line[(COLS + 2) * MAX_CELL_BYTES];

/* Each put_ function writes at `at`, and returns the place after what it wrote. */
static char *put_text(char *at, const char *text)
{
    while (*text != '\0')
        *at++ = *text++;
    return at;
}

static char *put_number(char *at, int number, int width)
{
    char *digit = at + width;
    do {
        *--digit = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    while (digit > at)
        *--digit = ' ';
    return at + width;
}

/* An ANSI colour code; "0" is plain again. */
static char *put_color(char *at, const char *code)
{
    return put_text(put_text(put_text(at, "\x1b["), code), "m");
}

static void write_line(char *line, char *end)
{
    while (end > line && end[-1] == ' ')
        end--;
    *end++ = '\n';
    fwrite(line, 1, (size_t)(end - line), stdout);
}

static int digits(int number)
{
    return number < 100 ? 2 : 3;
}

/* The column numbers and a rule under them. `gap` spaces follow each number. */
static void write_heading(int rows, int first, int last, int width, int gap)
{
    const size_t margin = (size_t)digits(rows) + 2;
    Line line;
    memset(line, ' ', margin);
    char *at = line + margin;
    for (int col = first; col <= last; col++)
        at = put_text(put_number(at, col, width - gap), gap > 0 ? " " : "");
    putchar('\n');
    write_line(line, at);
    line[margin - 1] = '+';
    memset(line + margin, '-', (size_t)(at - line) - margin);
    write_line(line, at);
}

static char *put_row_number(char *at, int row, int rows)
{
    return put_text(put_number(at, row, digits(rows)), " |");
}

static char settled(const Board *board, int row, int col)
{
    const char shown = board->show[row][col];
    const bool mine = board->mine[row][col] == MINE;
    if (shown == FLAG)
        return board->laid && !mine ? WRONG_FLAG : FLAG;
    return (char)(mine && shown != HIT ? MINE : shown);
}

/* Fills symbols[1] to symbols[cols] with what to draw for one row. */
static void look_at_row(const Board *board, Look look, int row, char symbols[COLS + 2])
{
    memcpy(symbols, look == AS_HIDDEN ? board->mine[row] : board->show[row], COLS + 2);
    for (int col = 1; col <= board->cols && look == AS_SETTLED; col++)
        symbols[col] = settled(board, row, col);
}

/* A zero is drawn as a dot, so that the numbers that matter stand out. */
static char glyph(char symbol)
{
    return (char)(symbol == ZERO ? '.' : symbol);
}

/* The classic 7 is black, which many terminals could not show, so it is left in the text colour. */
static const char *color_of(char symbol, bool under_cursor)
{
    static const char *const numbers[] = {"39", "94", "32", "91", "34", "31", "36", "39", "90"};
    if (symbol == FLAG)
        return under_cursor ? "33" : "31"; /* yellow, red */
    if (symbol == QUESTION)
        return under_cursor ? "94" : "34"; /* light blue, blue */
    if (under_cursor)
        return "35"; /* purple */
    if (symbol == HIT)
        return "97;41"; /* white on red */
    if (symbol == MINE || symbol == WRONG_FLAG)
        return "1;93"; /* bold yellow */
    if (symbol == CLOSED)
        return "37"; /* white */
    return numbers[is_number(symbol) ? symbol - ZERO : 0];
}

static char *put_cell(char *at, char symbol, int width, bool under_cursor, bool color)
{
    if (width > 3)
        *at++ = ' ';
    if (color)
        at = put_color(at, color_of(symbol, under_cursor));
    *at++ = under_cursor ? '[' : ' ';
    *at++ = glyph(symbol);
    *at++ = under_cursor ? ']' : ' ';
    return color ? put_color(at, "0") : at;
}

/* A row with no colour and no cursor is just spaces with a symbol every so often. */
static char *put_plain_row(char *at, const char *symbols, int cols, int width)
{
    const int length = cols * width;
    memset(at, ' ', (size_t)length);
    for (int col = 1; col <= cols; col++)
        at[col * width - 2] = glyph(symbols[col]);
    return at + length;
}

void grid_board(const Board *board, Look look, bool color, Cell cursor)
{
    const int width = digits(board->cols) + 1;
    write_heading(board->rows, 1, board->cols, width, 1);
    for (int row = 1; row <= board->rows; row++) {
        Line line;
        char symbols[COLS + 2];
        char *at = put_row_number(line, row, board->rows);
        look_at_row(board, look, row, symbols);
        if (!color && row != cursor.row)
            at = put_plain_row(at, symbols, board->cols, width);
        else
            for (int col = 1; col <= board->cols; col++)
                at = put_cell(at, symbols[col], width, row == cursor.row && col == cursor.col,
                              color);
        write_line(line, at);
    }
}

/* Black on a ground that goes from green through yellow to red. */
static const char *shade_of(int percent)
{
    if (percent == 0 || percent == 100)
        return percent == 0 ? "30;102" : "97;41";
    if (percent < 20)
        return "30;42";
    return percent < 50 ? "30;43" : "30;101";
}

static char *put_odds(char *at, char shown, int percent, bool color)
{
    if (is_number(shown)) {
        const char number[] = {' ', '(', shown, ')', '\0'};
        return put_text(at, shown == ZERO ? "   ." : number);
    }
    if (color)
        at = put_color(at, shade_of(percent));
    at = put_number(at, percent, ODDS_WIDTH);
    return color ? put_color(at, "0") : at;
}

void grid_odds(const Board *board, const Percentages *percentages, bool color)
{
    const int parts = (board->cols + ODDS_COLS - 1) / ODDS_COLS;
    for (int part = 0; part < parts; part++) {
        const int first = board->cols * part / parts + 1;
        const int last = board->cols * (part + 1) / parts;
        write_heading(board->rows, first, last, ODDS_WIDTH, 0);
        for (int row = 1; row <= board->rows; row++) {
            Line line;
            char *at = put_row_number(line, row, board->rows);
            for (int col = first; col <= last; col++)
                at = put_odds(at, board->show[row][col], percentages->at[row][col], color);
            write_line(line, at);
        }
    }
}
