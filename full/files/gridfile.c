/* The one reader for grids from elsewhere. A file is a title, a size and rows, of which only the
 * rows are needed, or else a screen of ours, whose rows are known by their numbers and bars. */
#include "gridfile.h"

#include "../input/words.h"
#include "mbf.h"
#include "page.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    GridFile *grid;
    const Page *page;
    const char *symbols;
    Problem *problem;
    Shape shape[PAGE_LINES];
} GridReader;

/* Where the parts of a file lie, as places in the page. */
typedef struct {
    int size, after_size; /* the same, if it has no size; the title comes before them */
    int first, end;       /* the rows */
    int count;            /* of the size's numbers */
    int number[3];
} Parts;

static bool add_row(GridReader *reader, const char *text, long line)
{
    GridFile *grid = reader->grid;
    const Shape shape = shape_of(text, reader->symbols);
    int cols = 0;
    grid->error_line = line;
    for (const char *at = text; *at != '\0' && grid->rows < ROWS && cols < COLS; at++) {
        if (is_between_cells(*at))
            continue;
        if (!is_symbol(*at, reader->symbols) && !(grid->screen && strchr("F!", *at))) {
            char symbol[5] = "";
            memcpy(symbol, at, (size_t)character_length(at, is_gbk(at)));
            const Echo shown = echo(symbol);
            return fail(
                reader->problem,
                "unknown symbol \"%s\"; a grid is wanted, whose cells are 0 to 8 or any of %s",
                shown.text, reader->symbols);
        }
        grid->cell[grid->rows + 1][++cols] = (char)tolower((unsigned char)*at);
    }
    if (cols == 0 || cols < shape.characters)
        return fail(reader->problem, "a layout has from 1 to %d rows and from 1 to %d columns",
                    ROWS, COLS);
    if (shape.has_empty_cell)
        return fail(reader->problem, "this row has an empty cell; each needs a symbol");
    if (cols != shape.width)
        return fail(reader->problem,
                    "a cell is one symbol, and a row's cells are all packed or all apart");
    if (grid->cols > 0 && cols != grid->cols)
        return fail(reader->problem, "this row has %d cells, but the grid is %d wide", cols,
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
    static const char *const wanted[] = {"mines left"};
    char label[40];
    return sscanf(text, " %39[^:]:%5d", label, left) == 2 &&
           word_index(english_word(label), wanted, 1) == 0;
}

static bool read_screen(GridReader *reader)
{
    GridFile *grid = reader->grid;
    for (int i = 0; i < reader->page->count; i++) {
        const PageLine *line = &reader->page->line[i];
        int number = 0;
        const char *cells = screen_row(line->text, &number);
        grid->error_line = line->number;
        if (cells == NULL && grid->rows > 0 && is_mines_left(line->text, &number)) {
            grid->mines = number + gridfile_count(grid, "f");
            grid->mines_line = line->number;
        }
        if (cells == NULL)
            continue;
        if (number == 1 && grid->rows > 0)
            return fail(reader->problem, "a second grid begins here, and a file may hold only one");
        if (number != grid->rows + 1)
            return fail(reader->problem, "row %d is missing above this one", grid->rows + 1);
        if (!add_row(reader, cells, line->number))
            return false;
    }
    return true;
}

static bool is_mostly_symbols(Shape shape)
{
    return 2 * shape.known > shape.width || shape.unknown == 1;
}

/* A line of only symbols is most like a row. Then come those that may be a size, a move or a row
 * with a slip, and then text. */
static long weight_as_row(Shape line)
{
    if (line.unknown == 0 && line.numbers == 0)
        return 1000000;
    return line.unknown == 0 || is_mostly_symbols(line) ? 1000 : 2;
}

/* The best of the lines whose width has the most weight. The size, if any, settles a tie. */
static Shape typical_row(const GridReader *reader, const Parts *parts)
{
    Shape best = {0};
    long most = 0;
    for (int i = parts->first; i < parts->end; i++) {
        const Shape line = reader->shape[i];
        long weight = weight_as_row(line);
        weight += line.width == parts->number[0] || line.width == parts->number[1];
        for (int j = parts->first; j < parts->end; j++)
            weight += reader->shape[j].width == line.width ? weight_as_row(reader->shape[j]) : 0;
        if (weight > most) {
            most = weight;
            best = line;
        }
    }
    return best;
}

/* A row with a slip in it, or with a word before it, must not pass for a title. */
static bool is_title_line(Shape line, Shape row)
{
    if (line.width == row.width)
        return line.unknown > 0 && is_mostly_symbols(row) && !is_mostly_symbols(line);
    return line.unknown > 0 &&
           !(row.words > 1 && line.words == row.words + 1 && line.known == row.width);
}

/* Reads the lines from parts->size to parts->after_size: two or three numbers, and nothing else. */
static bool read_size(const Page *page, Parts *parts)
{
    parts->count = 0;
    for (int i = parts->size; i < parts->after_size && i < page->count; i++) {
        for (const char *at = page->line[i].text; *at != '\0';) {
            const size_t digits = strspn(at, "0123456789");
            const bool times = strchr("xX", *at) != NULL && parts->count > 0 && is_digit(at[1]);
            if (digits == 0 && !is_between_cells(*at) && !times)
                return false;
            if (digits > 0 &&
                (parts->count == 3 || (at[0] == '0' && (digits > 1 || parts->count < 2))))
                return false;
            if (digits > 0)
                sscanf(at, "%9d", &parts->number[parts->count++]);
            at += digits > 0 ? digits : 1;
        }
    }
    return parts->count >= 2 && parts->after_size < page->count;
}

/* A start cell, a move or a closing 0 0. But 101 is a row of a grid that is 3 wide. */
static bool is_coordinate_line(Shape line, int cols)
{
    return line.numbers == 2 || (line.numbers == 1 && line.width != cols);
}

/* Looks under the size for a run of rows that fits it, with only asides above and below. */
static bool find_run(const GridReader *reader, int rows, int cols, Parts *parts)
{
    const int count = reader->page->count;
    for (int first = parts->after_size; rows <= count - first; first++) {
        int i = first;
        while (i < count && (i < first + rows ? reader->shape[i].width == cols
                                              : is_coordinate_line(reader->shape[i], cols)))
            i++;
        if (i == count) {
            parts->first = first;
            parts->end = first + rows;
            return true;
        }
        if (!is_coordinate_line(reader->shape[first], cols))
            break;
    }
    return false;
}

static bool could_be_a_row(Shape line, Shape row)
{
    return line.width == row.width && (line.words == 1) == (row.words == 1);
}

/* A size that fits is trusted, either way round, since people write both. One that does not fit is
 * a row if it could be one, and otherwise a wrong size. Its third number may have a line of its
 * own, unless the rows fit without that line. */
static Parts find_parts(const GridReader *reader)
{
    Parts plain = {.end = reader->page->count};
    const Shape row = typical_row(reader, &plain);
    while (is_title_line(reader->shape[plain.size], row))
        plain.size++;
    plain.first = plain.after_size = plain.size;
    Parts best = plain;
    bool fits = false;
    for (int lines = 3; lines >= 1; lines--) {
        Parts sized = plain;
        sized.first = sized.after_size = plain.size + lines;
        if (!read_size(reader->page, &sized))
            continue;
        if (find_run(reader, sized.number[0], sized.number[1], &sized) ||
            find_run(reader, sized.number[1], sized.number[0], &sized)) {
            best = !fits || sized.first == sized.after_size ? sized : best;
            fits = true;
        } else if (best.count == 0 && !could_be_a_row(reader->shape[plain.size], row)) {
            best = sized;
        }
    }
    if (fits || best.count == 0)
        return best;
    while (best.end > best.first + 1 && is_coordinate_line(reader->shape[best.end - 1], row.width))
        best.end--;
    while (best.end > best.first + 1 && is_coordinate_line(reader->shape[best.first], row.width))
        best.first++;
    return best;
}

/* Only 0 and 1 make a grid by themselves. Other numbers are likely to be a list of mines. */
static bool check_for_a_list(GridReader *reader, const Parts *parts)
{
    GridFile *grid = reader->grid;
    grid->error_line = 0;
    for (int i = parts->end - 1; i >= parts->first; i--) {
        if (reader->shape[i].digits < reader->shape[i].characters)
            return true;
        if (strpbrk(reader->page->line[i].text, "23456789") != NULL)
            grid->error_line = reader->page->line[i].number;
    }
    return grid->error_line == 0 ||
           fail(reader->problem,
                "these are only numbers; a grid is wanted, with a symbol for each cell");
}

/* With no size, blank lines between all rows mean nothing, but between some they part grids. */
static bool read_rows(GridReader *reader, const Parts *parts)
{
    const PageLine *lines = reader->page->line;
    GridFile *grid = reader->grid;
    int least_blanks = PAGE_LINES;
    for (int i = parts->first + 1; i < parts->end; i++)
        if (lines[i].blanks < least_blanks)
            least_blanks = lines[i].blanks;
    for (int i = parts->first; i < parts->end; i++) {
        Parts another = {.size = i, .after_size = i + 1};
        const bool parted = parts->count == 0 && lines[i].blanks > least_blanks;
        grid->error_line = lines[i].number;
        if (i > parts->first && !could_be_a_row(reader->shape[i], reader->shape[parts->first]) &&
            read_size(reader->page, &another) &&
            !is_coordinate_line(reader->shape[i + 1], grid->cols))
            return fail(reader->problem, "a second grid begins here, and a file may hold only one");
        if (i > parts->first && parted)
            return fail(
                reader->problem,
                "this row is set apart from those above, and a file may hold only one grid");
        if (!add_row(reader, lines[i].text, lines[i].number))
            return false;
    }
    return true;
}

/* What is passed over gets a note, but for a closing 0 0 and a size that can be nothing else. */
static void note_parts(const GridReader *reader, const Parts *parts, const char *path)
{
    const Page *page = reader->page;
    const char *last = page->line[page->count - 1].text;
    const int end = page->count - (strpbrk(last, "123456789") == NULL);
    for (int i = 0; i < parts->size; i++) {
        fail_on(reader->problem, "\"%s\" is taken as a title, and passed over", page->line[i].text);
        print_file_note(path, page->line[i].number, reader->problem);
    }
    if (parts->count > 0 &&
        could_be_a_row(reader->shape[parts->size], reader->shape[parts->first])) {
        fail(reader->problem, "this line is taken as the size, though it could be a row");
        print_file_note(path, page->line[parts->size].number, reader->problem);
    }
    if (parts->first > parts->after_size || parts->end < end) {
        const int first = parts->first > parts->after_size ? parts->after_size : parts->end;
        fail(reader->problem, "the numbers outside the grid, from this line on, are passed over");
        print_file_note(path, page->line[first].number, reader->problem);
    }
}

static bool read_plain_grid(GridReader *reader, const char *path)
{
    const Page *page = reader->page;
    GridFile *grid = reader->grid;
    grid->error_line = 1;
    if (page->count == 0)
        return fail(reader->problem, "the file is empty; a grid is wanted");
    for (int i = 0; i < page->count; i++)
        reader->shape[i] = shape_of(page->line[i].text, reader->symbols);
    const Parts parts = find_parts(reader);
    grid->cols = typical_row(reader, &parts).width;
    if (!check_for_a_list(reader, &parts) || !read_rows(reader, &parts))
        return false;
    grid->error_line = page->line[parts.size].number;
    if (parts.count > 0 && !(parts.number[0] == grid->rows && parts.number[1] == grid->cols) &&
        !(parts.number[0] == grid->cols && parts.number[1] == grid->rows))
        return fail(reader->problem, "the size says %dx%d, but the grid is %dx%d", parts.number[0],
                    parts.number[1], grid->rows, grid->cols);
    if (parts.count == 3) {
        grid->mines = parts.number[2];
        grid->mines_line = page->line[parts.after_size - 1].number;
    }
    note_parts(reader, &parts, path);
    return true;
}

bool gridfile_read(GridFile *grid, const char *path, const char *symbols, Problem *problem)
{
    *grid = (GridFile){.mines = UNKNOWN};
    if (mbf_is_name(path))
        return fail(problem, "a Minesweeper X board is no grid of text; --load reads it");
    Page *page = page_read(path, &grid->error_line, problem);
    if (page == NULL)
        return false;
    GridReader reader = {.grid = grid, .page = page, .symbols = symbols, .problem = problem};
    int number = 0;
    for (int i = 0; i < page->count; i++)
        grid->screen = grid->screen || screen_row(page->line[i].text, &number) != NULL;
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
