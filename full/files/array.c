/* An array is a bracket with rows in it. Each row is a list, a tuple or a string:
 *
 *     board = [[1, 0, 0], (0, 0, 0), "001"]
 *
 * This file only finds the rows. Their cells are read like those of any other grid. */
#include "array.h"

#include <string.h>

typedef struct {
    char *opening; /* its bracket; NULL if there is no array */
    char *first_row;
    char *end; /* the first thing after the rows: normally the closing bracket */
    int rows;
} Array;

static bool is_line_start(const Page *page, const char *at)
{
    return at == page->text || at[-1] == '\n';
}

static char *skip_commas_and_spaces(char *at)
{
    return at + strspn(at, ", \t\n");
}

/* If a row begins at `at`, returns its closing bracket or quote. Otherwise returns NULL.
 * A string of one character, such as "*", is a cell and not a row. "key": is not a row either. */
static char *find_row_end(char *at)
{
    const bool is_string = is_one_of(*at, "\"'");
    if (!is_string && !is_one_of(*at, "[({"))
        return NULL;
    char *end = strpbrk(at + 1, is_string ? "\"'\n" : "[](){}:");
    if (end != NULL && is_string)
        return *end == *at && end - at > 2 && end[1] != ':' ? end : NULL;
    return end != NULL && is_one_of(*end, "])}") ? end : NULL;
}

/* A file may have other arrays beside the grid. ["week", "three"] has too few symbols to be a grid.
 * [[0, 0], [2, 3]] is a list of cells, because a grid of only digits has only 0 and 1. */
static bool is_grid(Array array, const char *symbols)
{
    const char kept = *array.end;
    *array.end = '\0';
    const Shape shape = shape_of(array.first_row, symbols);
    const bool is_list = shape.digits == shape.characters && strpbrk(array.first_row, "2345678");
    *array.end = kept;
    return 2 * shape.unknown < shape.characters && !is_list;
}

/* The outer brackets may be missing if a line begins with two rows: [0, 1], [0, 0] */
static bool begins_with_two_rows(char *line)
{
    const char *end = is_one_of(*line, "[({") ? find_row_end(line) : NULL;
    return end != NULL && end - line > 2 && is_one_of(end[1 + strspn(end + 1, ", \t")], "[({");
}

static Array find_array(const Page *page, char *from)
{
    for (char *at = from; *at != '\0'; at++) {
        const bool is_bare = is_line_start(page, at) && begins_with_two_rows(at);
        if (!is_one_of(*at, "[({"))
            continue;
        Array array = {.opening = at, .first_row = is_bare ? at : skip_commas_and_spaces(at + 1)};
        for (array.end = array.first_row; find_row_end(array.end) != NULL; array.rows++)
            array.end = skip_commas_and_spaces(find_row_end(array.end) + 1);
        const int least_rows = *at == '[' ? 1 : 2; /* a title may end in something like ("E1") */
        if (array.rows >= least_rows && is_grid(array, page->symbols))
            return array;
        at = array.end - 1;
    }
    return (Array){0};
}

/* The text around an array is skipped, except for lines of numbers just above it: a size. */
static bool add_size_lines(Page *page, Array array, Problem *problem)
{
    char *end = array.opening;
    while (!is_line_start(page, end))
        end--;
    char *start = end;
    const bool continues_json = end - page->text > 1 && end[-2] == ',';
    while (!continues_json && start > page->text && is_one_of(start[-1], "0123456789x()[], \t\n"))
        start--;
    if (start > page->text) /* that line begins with other text */
        start = strchr(start, '\n') + 1;
    return page_add_lines(page, start, end, problem);
}

bool array_read(Page *page, Problem *problem)
{
    const Array array = find_array(page, page->text);
    if (array.opening == NULL)
        return true;
    if (array.rows == 1 && is_line_start(page, array.opening) && is_one_of(*array.first_row, "\"'"))
        return true; /* lines such as ["*.."] are the rows of a plain grid */
    const Array second = find_array(page, array.end);
    if (second.opening != NULL) {
        page_move_to(page, second.opening);
        return fail(problem, "a second grid begins here, and a file may hold only one");
    }
    page->is_array = true;
    if (!add_size_lines(page, array, problem))
        return false;
    page->array_start = page->count;
    for (char *row = array.first_row; row < array.end;) {
        char *end = find_row_end(row);
        if (!page_add_line(page, row, end, problem))
            return false;
        row = skip_commas_and_spaces(end + 1);
    }
    page->array_end = page->count;
    if (is_one_of(*array.end, "])}"))
        return true;
    /* With no closing bracket, what follows may be more rows. It must not be lost in silence. */
    return page_add_lines(page, array.end, strchr(array.end, '\0'), problem);
}
