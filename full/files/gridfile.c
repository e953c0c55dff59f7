/* The reader for grids from other programs. A file is a title, a size and rows, and only the rows
 * are required. Or it is a screen of our own, where each row has its number and a bar.
 * docs/files.md states the rules. */
#include "gridfile.h"

#include "../input/words.h"
#include "array.h"
#include "mbf.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    GridFile *grid;
    const Page *page;
    Problem *problem;
} GridReader;

/* Where the parts of a file are, as indexes into page->line. The title comes before the size. */
typedef struct {
    int size, after_size; /* these are equal if the file has no size */
    int first, end;       /* the rows */
    int count;            /* how many numbers the size has */
    int number[3];
} Parts;

/* An empty cell is two separators in a row, or a separator before the first cell. Tabs that only
 * indent a line do not count. */
static bool has_empty_cell(const char *text)
{
    const char *tab = strchr(text + strspn(text, " \t"), '\t');
    const bool tabbed = tab != NULL && tab[strspn(tab, " \t")] != '\0' && !strchr(text, '\n');
    const char *separators = strpbrk(text, ",;") != NULL ? ",;" : tabbed ? "\t" : "";
    int since_cell = 1;
    for (; *text != '\0'; text++) {
        if (!is_between_cells(*text) && since_cell > 1)
            return true;
        since_cell = is_between_cells(*text) ? since_cell + is_one_of(*text, separators) : 0;
    }
    return false;
}

/* In a row with separators each word is a cell. In a packed row each character is. */
static bool add_row(GridReader *reader, const char *text, long line)
{
    GridFile *grid = reader->grid;
    const bool is_packed = shape_of(text, "").words == 1;
    int cols = 0;
    grid->error_line = line;
    for (const char *at = text; *at != '\0'; at++) {
        if (is_between_cells(*at))
            continue;
        int length = character_length(at, is_gbk(text));
        while (!is_packed && at[length] != '\0' && !is_between_cells(at[length]))
            length++;
        const bool is_flag_on_screen = grid->screen && is_one_of(*at, "F!");
        if (length > 1 || !(is_symbol(*at, reader->page->symbols) || is_flag_on_screen)) {
            char cell[64];
            snprintf(cell, sizeof cell, "%.*s", length, at);
            return fail_on(reader->problem, "\"%s\" is not the symbol of a cell", cell);
        }
        if (grid->rows == ROWS || cols == COLS)
            return fail_on_layout_size(reader->problem);
        grid->cell[grid->rows + 1][++cols] = *at;
    }
    if (cols == 0 || has_empty_cell(text))
        return fail(reader->problem, "this row has an empty cell; every cell needs a symbol");
    if (grid->cols > 0 && cols != grid->cols)
        return fail(reader->problem, "the width of this row is %d, but the width of the grid is %d",
                    cols, grid->cols);
    grid->cols = cols;
    grid->line[++grid->rows] = line;
    return true;
}

/* For a line such as " 3 | * * 1": reads its number, and returns where its cells begin.
 * For any other line it returns 0. */
static int screen_row(const char *text, int *number)
{
    int used = 0;
    return sscanf(text, "%3d |%n", number, &used) == 1 ? used : 0;
}

static bool read_mines_left(const char *text, int *left)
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
        const int start = screen_row(line->text, &number);
        grid->error_line = line->number;
        if (start == 0 && grid->rows > 0 && read_mines_left(line->text, &number)) {
            grid->mines = number + gridfile_count(grid, "f");
            grid->mines_line = line->number;
        }
        if (start == 0)
            continue;
        if (number == 1 && grid->rows > 0)
            return fail(reader->problem, "a second grid begins here, and a file may hold only one");
        if (number != grid->rows + 1)
            return fail(reader->problem, "row %d is missing above this one", grid->rows + 1);
        if (!add_row(reader, &line->text[start], line->number))
            return false;
    }
    return true;
}

/* The title is the lines at the top that have other characters than symbols and digits. If every
 * line has some, the grid is taken to begin at the first line that is as wide as the last. */
static int count_title_lines(const Page *page)
{
    int count = 0;
    while (!page->is_array && count < page->count && page->line[count].shape.unknown > 0)
        count++;
    if (count == page->count)
        for (count = 0; page->line[count].shape.width != page->line[page->count - 1].shape.width;)
            count++;
    return count;
}

/* A row with a mistake in it, or with a word before it, must not be skipped as a title. */
static bool is_row_with_mistake(Shape line, int cols)
{
    if (line.width == cols)
        return 2 * line.symbols > cols || line.unknown == 1;
    return cols > 1 && line.words == cols + 1 && line.symbols == cols;
}

/* If the rows differ in width, the commonest width is taken as right. The size settles a tie. */
static int commonest_width(const Page *page, const Parts *parts)
{
    int best = 0;
    int most = 0;
    for (int i = parts->first; i < parts->end; i++) {
        const int width = page->line[i].shape.width;
        int count = 0;
        for (int j = parts->first; j < parts->end; j++)
            count += page->line[j].shape.width == width;
        if (count > most || (count == most && width == parts->number[1])) {
            most = count;
            best = width;
        }
    }
    return best;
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

/* Up to three numbers: a start cell, a move or a closing 0 0. But 101 is a row if `cols` is 3. */
static bool is_coordinate_line(Shape line, int cols)
{
    return line.numbers == 2 || line.numbers == 3 || (line.numbers == 1 && line.width != cols);
}

/* Looks under the size for `rows` lines of `cols` cells, with only coordinates above and below. */
static bool find_rows(const Page *page, int rows, int cols, Parts *parts)
{
    for (int first = parts->after_size; rows <= page->count - first; first++) {
        int i = first;
        while (i < first + rows && page->line[i].shape.width == cols)
            i++;
        while (i >= first + rows && i < page->count &&
               is_coordinate_line(page->line[i].shape, cols))
            i++;
        const bool is_whole_array = first == page->array_start && first + rows == page->array_end;
        if (i == page->count && (!page->is_array || is_whole_array)) {
            parts->first = first;
            parts->end = first + rows;
            return true;
        }
        if (!is_coordinate_line(page->line[first].shape, cols))
            break;
    }
    return false;
}

/* Do two lines have the same number of cells, either both packed or both with separators? */
static bool look_alike(const Page *page, int one, int other)
{
    const Shape a = page->line[one].shape;
    const Shape b = page->line[other].shape;
    return a.width == b.width && (a.words == 1) == (b.words == 1);
}

/* Finds the size and the rows. The size may be on three lines, two or one, so each is tried.
 * - A size fits if there are rows for it, in either order (people write both).
 * - If two sizes fit, the one on more lines is used, unless the other is directly above its rows.
 * - Numbers that do not fit are a row if they look like the next line. Otherwise they are a wrong
 *   size, which is reported later. */
static Parts find_parts(const Page *page)
{
    const int title = count_title_lines(page);
    Parts best = {.size = title, .after_size = title, .first = title, .end = page->count};
    bool fits = false;
    for (int lines = 3; lines >= 1; lines--) {
        const int after = title + lines;
        Parts sized = {.size = title, .after_size = after, .first = after, .end = page->count};
        if (!read_size(page, &sized) || (page->is_array && after > page->array_start))
            continue;
        if (find_rows(page, sized.number[0], sized.number[1], &sized) ||
            find_rows(page, sized.number[1], sized.number[0], &sized)) {
            if (!fits || sized.first == sized.after_size)
                best = sized;
            fits = true;
        } else if (best.count == 0 && (page->is_array || !look_alike(page, title, after))) {
            best = sized;
        }
    }
    /* Under a wrong size, an error should be about the rows, and not about the moves after them. */
    while (!fits && best.count > 0 && best.end > best.first + 1 &&
           is_coordinate_line(page->line[best.end - 1].shape, page->line[best.first].shape.width) &&
           !look_alike(page, best.first, best.end - 1))
        best.end--;
    return best;
}

/* Without a size, a blank line starts a second grid, unless every row has one (double spacing). */
static bool read_rows(GridReader *reader, const Parts *parts)
{
    const Page *page = reader->page;
    int least_blanks = PAGE_BYTES;
    for (int i = parts->first + 1; i < parts->end; i++)
        if (page->line[i].blanks < least_blanks)
            least_blanks = page->line[i].blanks;
    for (int i = parts->first; i < parts->end; i++) {
        Parts second = {.size = i, .after_size = i + 1};
        const bool is_second_size = !look_alike(page, i, parts->first) && read_size(page, &second);
        const bool after_blank = parts->count == 0 && page->line[i].blanks > least_blanks;
        reader->grid->error_line = page->line[i].number;
        if (i > parts->first && (is_second_size || after_blank))
            return fail(reader->problem, "a second grid begins here, and a file may hold only one");
        if (!add_row(reader, page->line[i].text, page->line[i].number))
            return false;
    }
    return true;
}

/* Every skipped line gets a note, except a closing 0 0 and a size that cannot be a row. */
static void note_skipped_lines(const GridReader *reader, const Parts *parts, const char *path)
{
    const Page *page = reader->page;
    const char *last = page->line[page->count - 1].text;
    const int end = page->count - (strpbrk(last, "123456789") == NULL);
    const Language language = reader->problem->language;
    for (int i = 0; i < parts->size; i++) {
        const Echo title = echo(page->line[i].text);
        print_file_note(language, path, page->line[i].number,
                        phrase(language, "\"%s\" was skipped as a title", title.text));
    }
    if (parts->count > 0 && !page->is_array && look_alike(page, parts->size, parts->first))
        print_file_note(
            language, path, page->line[parts->size].number,
            phrase(language, "this line was read as the size, but it could also be a row"));
    const int first = parts->first > parts->after_size ? parts->after_size : parts->end;
    if (parts->first > parts->after_size || parts->end < end)
        print_file_note(
            language, path, page->line[first].number,
            phrase(language, "the numbers outside the grid, from this line on, were skipped"));
}

static bool read_plain_grid(GridReader *reader, const char *path)
{
    const Page *page = reader->page;
    GridFile *grid = reader->grid;
    grid->error_line = 1;
    if (page->count == 0)
        return fail(reader->problem, "the file is empty");
    const Parts parts = find_parts(page);
    grid->cols = commonest_width(page, &parts);
    for (int i = 0; i < parts.size; i++)
        if (is_row_with_mistake(page->line[i].shape, grid->cols))
            return add_row(reader, page->line[i].text, page->line[i].number); /* it will fail */
    if (!read_rows(reader, &parts))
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
    note_skipped_lines(reader, &parts, path);
    return true;
}

bool gridfile_read(GridFile *grid, const char *path, const char *symbols, Problem *problem)
{
    *grid = (GridFile){.mines = UNKNOWN};
    if (mbf_is_name(path))
        return fail(problem, "a Minesweeper X board is not a text file; use --load to read it");
    Page *page = calloc(1, sizeof *page);
    if (page == NULL)
        return fail(problem, "out of memory");
    page->symbols = symbols;
    bool good = page_read(page, path, problem) && array_read(page, problem);
    if (good && !page->is_array)
        good = page_add_lines(page, page->text, strchr(page->text, '\0'), problem);
    grid->error_line = page->line_number;
    int number = 0;
    for (int i = 0; i < page->count; i++)
        grid->screen = grid->screen || screen_row(page->line[i].text, &number) > 0;
    GridReader reader = {.grid = grid, .page = page, .problem = problem};
    if (good)
        good = grid->screen ? read_screen(&reader) : read_plain_grid(&reader, path);
    free(page);
    return good;
}

void gridfile_print_error(const GridFile *grid, const char *path, const Problem *problem,
                          const char *symbols_help)
{
    print_file_error(path, grid->error_line, cause_of(problem));
    if (grid->error_line == 0) /* the file could not be read at all */
        return;
    fputs(translate(problem->language,
                    "A grid file has a line for each row, and a symbol for each cell in it.\n"
                    "Only a title and a size (ROWS COLS) may come above the rows.\n"),
          stderr);
    fputs(translate(problem->language, symbols_help), stderr);
}

bool cell_is(char cell, const char *symbols)
{
    return is_one_of((char)tolower((unsigned char)cell), symbols);
}

int gridfile_count(const GridFile *grid, const char *symbols)
{
    int count = 0;
    for (int row = 1; row <= grid->rows; row++)
        for (int col = 1; col <= grid->cols; col++)
            count += cell_is(grid->cell[row][col], symbols);
    return count;
}
