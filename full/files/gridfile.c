/* The one reader for grids from elsewhere. A file is a title, a size and rows, of which only the
 * rows are needed, or else a screen of ours, whose rows are known by their numbers and bars. */
#include "gridfile.h"

#include "../input/words.h"
#include "page.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    GridFile *grid;
    const Page *page;
    const char *symbols;
    Problem *problem;
} GridReader;

/* How a line looks as a row. */
typedef struct {
    int cells, words;
    int commas;  /* before the last cell: rows with empty cells differ in this */
    int unknown; /* bytes that are neither symbols nor digits */
    int lone;    /* symbols that stand apart */
    int signs;   /* symbols that are neither letters nor digits */
} Shape;

/* What stands above the rows. */
typedef struct {
    int lines; /* that the size takes; 0 if there is none */
    int count;
    int number[3];
} Size;

/* The brackets are those that highlight a cell on our screens. */
static bool is_between_cells(char c)
{
    return is_gap(c) || c == '<' || c == '>';
}

static Shape shape_of(const char *text, const char *symbols)
{
    Shape shape = {0};
    int commas = 0;
    for (const char *at = text; *at != '\0'; at++) {
        commas += *at == ',' || *at == ';';
        if (is_between_cells(*at))
            continue;
        shape.cells++;
        shape.words += at == text || is_between_cells(at[-1]);
        shape.commas = commas;
        shape.lone += strchr(symbols, *at) != NULL && (at == text || is_between_cells(at[-1])) &&
                      (at[1] == '\0' || is_between_cells(at[1]));
        shape.unknown += !is_digit(*at) && strchr(symbols, *at) == NULL;
        shape.signs += ispunct((unsigned char)*at) && strchr(symbols, *at) != NULL;
    }
    return shape;
}

static Shape shape_at(const GridReader *reader, int index)
{
    return shape_of(reader->page->text[index], reader->symbols);
}

static bool are_alike(Shape a, Shape b)
{
    return a.cells == b.cells && a.words == b.words;
}

static bool fail_on_second_grid(Problem *problem)
{
    return fail(problem, "a second grid begins here, and a file may hold only one");
}

static bool add_row(GridReader *reader, const char *text, long line)
{
    GridFile *grid = reader->grid;
    const Shape shape = shape_of(text, reader->symbols);
    int cols = 0;
    grid->blame = line;
    if (grid->rows == ROWS || shape.cells > COLS || shape.cells == 0)
        return fail(reader->problem, "a layout has from 1 to %d rows and from 1 to %d columns",
                    ROWS, COLS);
    for (const char *at = text; *at != '\0'; at++) {
        if (is_between_cells(*at))
            continue;
        if (strchr(reader->symbols, *at) == NULL && !(grid->screen && strchr("f?!", *at))) {
            char symbol[5] = "";
            memcpy(symbol, at, (size_t)character_length(at, is_gbk(at)));
            return fail_on(reader->problem, "unknown symbol \"%s\"", symbol);
        }
        grid->cell[grid->rows + 1][++cols] = *at;
    }
    if (shape.words != 1 && shape.words != cols)
        return fail(reader->problem,
                    "a cell is one symbol, and a row's cells are all packed or all apart");
    if (grid->rows > 0 && cols != grid->cols)
        return fail(reader->problem, "this row has %d cells, but the first has %d", cols,
                    grid->cols);
    grid->cols = cols;
    grid->line[++grid->rows] = line;
    return true;
}

/* For a line such as " 3 | * * 1": gives its number, and returns its cells. Otherwise NULL. */
static const char *screen_row(const char *text, int *number)
{
    int used = 0;
    return sscanf(text, "%3d |%n", number, &used) == 1 && used > 0 ? &text[used] : NULL;
}

static bool is_mines_left(const char *text, int *left)
{
    char label[40];
    return sscanf(text, " %39[^:]:%5d", label, left) == 2 &&
           strcmp(english_word(label), "mines left") == 0;
}

static bool read_screen(GridReader *reader)
{
    GridFile *grid = reader->grid;
    for (int i = 0; i < reader->page->count; i++) {
        int number = 0;
        const char *cells = screen_row(reader->page->text[i], &number);
        grid->blame = reader->page->number[i];
        if (cells == NULL && grid->rows > 0 && is_mines_left(reader->page->text[i], &number)) {
            grid->mines = number + gridfile_count(grid, "f");
            grid->mines_line = grid->blame;
        }
        if (cells == NULL)
            continue;
        if (number == 1 && grid->rows > 0)
            return fail_on_second_grid(reader->problem);
        if (number != grid->rows + 1)
            return fail(reader->problem, "row %d is missing above this one", grid->rows + 1);
        if (!add_row(reader, cells, grid->blame))
            return false;
    }
    return true;
}

/* Reads `lines` lines from `first` on as a size: two or three numbers, and nothing else. */
static bool read_size(const Page *page, int first, int lines, Size *size)
{
    *size = (Size){.lines = lines};
    for (int i = first; i < first + lines && i < page->count; i++) {
        for (const char *at = page->text[i]; *at != '\0';) {
            const size_t digits = strspn(at, "0123456789");
            if (digits == 0 && !is_gap(*at) && !(*at == 'x' && size->count > 0 && is_digit(at[1])))
                return false;
            if (digits > 0 &&
                (size->count == 3 || (at[0] == '0' && (digits > 1 || size->count < 2))))
                return false;
            if (digits > 0)
                sscanf(at, "%9d", &size->number[size->count++]);
            at += digits > 0 ? digits : 1;
        }
    }
    return size->count >= 2 && first + lines < page->count;
}

/* Either way round, since people write both. */
static bool size_fits(const Size *size, int rows, int cols)
{
    return (size->number[0] == rows && size->number[1] == cols) ||
           (size->number[0] == cols && size->number[1] == rows);
}

static bool is_closing_line(const char *text)
{
    const Shape shape = shape_of(text, "");
    const char *first = strchr(text, '0');
    return shape.cells == 2 && shape.words == 2 && first != NULL && strchr(first + 1, '0') != NULL;
}

/* "1 1 2" may be a size or a row. It is a size if the rows below fit it, and also if it looks
 * unlike the last row; then it is a wrong one. `end` is moved to leave out a closing "0 0". */
static Size find_size(const GridReader *reader, int first, int *end)
{
    const Page *page = reader->page;
    const int closing = is_closing_line(page->text[*end - 1]);
    Size size;
    Size wrong = {0};
    for (int lines = 1; lines <= 3; lines++) {
        if (!read_size(page, first, lines, &size))
            continue;
        for (int left_out = 0; left_out <= closing; left_out++) {
            if (size_fits(&size, *end - left_out - first - lines,
                          shape_at(reader, first + lines).cells)) {
                *end -= left_out;
                return size;
            }
        }
        if (!are_alike(shape_at(reader, first), shape_at(reader, *end - 1 - closing)))
            wrong = size;
    }
    if (wrong.lines > 0 && first + wrong.lines < *end - 1)
        *end -= closing;
    return wrong;
}

/* A row with a slip in it must not pass for a title. */
static bool is_title(const GridReader *reader, int index)
{
    const Shape line = shape_at(reader, index);
    const Shape last = shape_at(reader, reader->page->count - 1);
    if (index == reader->page->count - 1 || line.unknown < 2)
        return false;
    if (last.words > 1 && line.lone >= last.cells - 1 && line.words <= last.words + 1 &&
        (line.lone > 1 || line.commas > 0))
        return false;
    return line.cells != last.cells || line.signs < line.unknown;
}

/* Blank lines between all the rows mean nothing, but between only some they part two grids. */
static bool check_spacing(GridReader *reader)
{
    GridFile *grid = reader->grid;
    long least = PAGE_LINES;
    for (int row = 2; row <= grid->rows; row++)
        if (grid->line[row] - grid->line[row - 1] < least)
            least = grid->line[row] - grid->line[row - 1];
    for (int row = 2; row <= grid->rows; row++) {
        grid->blame = grid->line[row];
        if (grid->line[row] - grid->line[row - 1] > least)
            return fail(
                reader->problem,
                "a blank line parts this row from those above; take it out if they are one grid");
    }
    return true;
}

static bool read_rows(GridReader *reader, int first, int end)
{
    const Page *page = reader->page;
    const Shape top = shape_at(reader, first);
    for (int i = first; i < end; i++) {
        const Shape shape = shape_at(reader, i);
        Size another;
        reader->grid->blame = page->number[i];
        if (!are_alike(shape, top) && read_size(page, i, 1, &another) && top.signs > 0)
            return fail_on_second_grid(reader->problem);
        if (!add_row(reader, page->text[i], page->number[i]))
            return false;
        if (shape.commas != top.commas)
            return fail(reader->problem,
                        "this row has an empty cell, or the first has; each needs a symbol");
    }
    return true;
}

static bool read_plain_grid(GridReader *reader, const char *path)
{
    const Page *page = reader->page;
    GridFile *grid = reader->grid;
    int first = 0;
    int end = page->count;
    grid->blame = 1;
    if (end == 0)
        return fail(reader->problem, "the file is empty: it holds no grid");
    while (is_title(reader, first))
        first++;
    const Size size = find_size(reader, first, &end);
    if (!read_rows(reader, first + size.lines, end) || (size.lines == 0 && !check_spacing(reader)))
        return false;
    grid->blame = page->number[first];
    if (size.lines > 0 && !size_fits(&size, grid->rows, grid->cols))
        return fail(reader->problem, "the size says %dx%d, but the grid is %dx%d", size.number[0],
                    size.number[1], grid->rows, grid->cols);
    if (size.count == 3) {
        grid->mines = size.number[2];
        grid->mines_line = page->number[first + size.lines - 1];
    }
    for (int i = 0; i < first; i++) {
        fail_on(reader->problem, "note: \"%s\" is taken as a title, and passed over",
                page->text[i]);
        complain_about(path, page->number[i], reader->problem);
    }
    return true;
}

bool gridfile_read(GridFile *grid, const char *path, const char *symbols, Problem *problem)
{
    *grid = (GridFile){.mines = UNKNOWN};
    Page *page = page_read(path, &grid->blame, problem);
    if (page == NULL)
        return false;
    GridReader reader = {grid, page, symbols, problem};
    int number = 0;
    for (int i = 0; i < page->count; i++)
        grid->screen = grid->screen || screen_row(page->text[i], &number) != NULL;
    const bool good = grid->screen ? read_screen(&reader) : read_plain_grid(&reader, path);
    free(page);
    return good;
}

int gridfile_count(const GridFile *grid, const char *symbols)
{
    int count = 0;
    for (int row = 1; row <= grid->rows; row++)
        for (int col = 1; col <= grid->cols; col++)
            count += strchr(symbols, grid->cell[row][col]) != NULL;
    return count;
}
