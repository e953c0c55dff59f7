/* Cutting a short file into lines that may be rows, and measuring each. In an array, as JSON and
 * Python write it, ] ends a row wherever the lines end. */
#include "page.h"

#include "../input/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_LINES = 20 * PAGE_LINES }; /* an array may give every cell a line */

/* The line being put together. */
typedef struct {
    Page *page;
    int length;
    int depth;   /* how many brackets are open */
    int bracket; /* where the latest one opened */
} Cutter;

/* Our own screens put < and > around a cell. */
bool is_between_cells(char c)
{
    return is_separator(c) || (c != '\0' && strchr("<>{}'", c) != NULL);
}

bool is_symbol(char c, const char *symbols)
{
    return is_number(c) || strchr(symbols, toupper((unsigned char)c)) != NULL ||
           strchr(symbols, tolower((unsigned char)c)) != NULL;
}

/* Two separators in a row, or one before the first cell. Tabs may also just indent or align. */
static bool has_empty_cell(const char *text)
{
    const char *tab = strchr(text + strspn(text, " \t"), '\t');
    const bool tabbed = tab != NULL && tab[strspn(tab, " \t")] != '\0';
    const char *separators = strpbrk(text, ",;") != NULL ? ",;" : tabbed ? "\t" : "";
    int since_cell = 1;
    for (; *text != '\0'; text++) {
        if (!is_between_cells(*text) && since_cell > 1)
            return true;
        since_cell = is_between_cells(*text) ? since_cell + (strchr(separators, *text) != NULL) : 0;
    }
    return false;
}

Shape shape_of(const char *text, const char *symbols)
{
    const bool gbk = is_gbk(text);
    Shape shape = {.has_empty_cell = has_empty_cell(text)};
    int symbol_count = 0;
    for (const char *at = text; *at != '\0'; at++) {
        const char *word = at;
        for (; *at != '\0' && !is_between_cells(*at); at += character_length(at, gbk)) {
            shape.characters++;
            shape.digits += is_digit(*at);
            symbol_count += is_symbol(*at, symbols);
            shape.unknown += !is_digit(*at) && !is_symbol(*at, symbols);
        }
        shape.words += at > word;
        shape.known += at == word + 1 && is_symbol(*word, symbols);
        shape.numbers += at == word + 1 || (at > word && at <= word + 3 && *word != '0');
        if (*at == '\0')
            break;
    }
    shape.width = shape.words > 1 ? shape.words : shape.characters;
    shape.known = shape.words > 1 ? shape.known : symbol_count;
    if (shape.digits < shape.characters || shape.numbers < shape.words)
        shape.numbers = 0;
    return shape;
}

/* A code is ESC, '[', some digits and a letter. */
static void drop_color_codes(char *text)
{
    char *to = text;
    while (*text != '\0') {
        if (text[0] == '\033' && text[1] == '[') {
            text += 2 + strspn(text + 2, "0123456789;");
            text += *text != '\0';
        } else {
            *to++ = *text++;
        }
    }
    *to = '\0';
}

/* A line has its number once it has a cell. Without one it is dropped. */
static void end_line(Cutter *cutter)
{
    PageLine *line = &cutter->page->line[cutter->page->count];
    line->text[cutter->length] = '\0';
    cutter->page->count += line->number > 0;
    cutter->length = 0;
}

/* Does the line so far end in a string of several cells, as in ["*..", "..."]? */
static bool ends_in_packed_row(const PageLine *line, int length)
{
    const char *end = &line->text[length];
    return length >= 3 && (end[-1] == '"' || end[-1] == '\'') && !is_between_cells(end[-2]) &&
           !is_between_cells(end[-3]);
}

/* [*] is no row, but the cursor of one of our screens. What follows an array is set apart. */
static bool add_character(Cutter *cutter, char c, long number, Problem *problem)
{
    Page *page = cutter->page;
    if (c == '[' && (cutter->depth == 1 || page->line[page->count].number == 0))
        end_line(cutter);
    PageLine *line = &page->line[page->count];
    if (c == ',' && cutter->depth == 1 && ends_in_packed_row(line, cutter->length)) {
        end_line(cutter);
        return true;
    }
    if (cutter->depth > 1 && (c == ' ' || c == '\t'))
        c = ' ';
    if (cutter->depth > 1 && c == ' ' && cutter->length > 0 && line->text[cutter->length - 1] == c)
        return true;
    if (page->count == PAGE_LINES)
        return fail(problem, "the file has too many lines; one grid is wanted");
    if (cutter->length == PAGE_WIDTH)
        return fail(problem, "the line is longer than %d bytes", PAGE_WIDTH);
    if (line->number == 0 && !is_between_cells(c))
        line->number = number;
    line->text[cutter->length++] = c;
    if (c == '[') {
        cutter->depth++;
        cutter->bracket = cutter->length;
    } else if (c == ']' && cutter->depth > 0) {
        line->blanks += --cutter->depth == 0 && line->number == 0;
        if (cutter->depth > 0 || cutter->length > cutter->bracket + 2)
            end_line(cutter);
    }
    return true;
}

static bool add_piece_of_file(Cutter *cutter, Input *input, Problem *problem)
{
    char plain[sizeof input->text];
    if (!input_has_no_nul(input, problem))
        return false;
    drop_color_codes(input->text);
    words_clean(input->text, plain, KEEP_CASE);
    for (const char *at = plain; *at != '\0'; at++)
        if (!add_character(cutter, *at, input->number, problem))
            return false;
    if (input->line_end == 0)
        return true;
    if (cutter->depth > 1)
        return add_character(cutter, ' ', input->number, problem);
    PageLine *line = &cutter->page->line[cutter->page->count];
    line->blanks += line->number == 0 && strpbrk(plain, "[]") == NULL;
    end_line(cutter);
    return true;
}

Page *page_read(const char *path, long *error_line, Problem *problem)
{
    FILE *stream = input_open(path, problem);
    *error_line = 0;
    if (stream == NULL)
        return NULL;
    Cutter cutter = {.page = calloc(1, sizeof(Page))};
    bool good = cutter.page != NULL;
    if (!good)
        fail(problem, "out of memory");
    Input input;
    input_start(&input, stream);
    for (int pieces = 0; good && input_piece(&input); pieces++)
        good = pieces < MAX_FILE_LINES
                   ? add_piece_of_file(&cutter, &input, problem)
                   : fail(problem, "the file has too many lines; one grid is wanted");
    if (!good)
        *error_line = input.number;
    else if (ferror(stream))
        good = fail_to_read(problem);
    input_close(stream);
    if (!good) {
        free(cutter.page);
        return NULL;
    }
    end_line(&cutter);
    return cutter.page;
}
