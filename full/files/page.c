/* Reading a short file, cutting it into lines that may be rows, and measuring each line. */
#include "page.h"

#include "../input/words.h"

#include <ctype.h>
#include <string.h>

bool is_one_of(char c, const char *characters)
{
    return c != '\0' && strchr(characters, c) != NULL;
}

/* Our own screens put < and > around a cell. */
bool is_between_cells(char c)
{
    return is_separator(c) || is_one_of(c, "<>{}'\n");
}

bool is_symbol(char c, const char *symbols)
{
    return is_number(c) || is_one_of((char)toupper((unsigned char)c), symbols) ||
           is_one_of((char)tolower((unsigned char)c), symbols);
}

Shape shape_of(const char *text, const char *symbols)
{
    const bool gbk = is_gbk(text);
    Shape shape = {0};
    int packed_symbols = 0;
    for (const char *at = text; *at != '\0'; at++) {
        const char *word = at;
        for (; *at != '\0' && !is_between_cells(*at); at += character_length(at, gbk)) {
            shape.characters++;
            shape.digits += is_digit(*at);
            packed_symbols += is_symbol(*at, symbols);
            shape.unknown += !is_digit(*at) && !is_symbol(*at, symbols);
        }
        shape.words += at > word;
        shape.symbols += at == word + 1 && is_symbol(*word, symbols);
        shape.numbers += at == word + 1 || (at > word && at <= word + 3 && *word != '0');
        if (*at == '\0')
            break;
    }
    shape.width = shape.words > 1 ? shape.words : shape.characters;
    shape.symbols = shape.words > 1 ? shape.symbols : packed_symbols;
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

/* A long line is read in pieces, because a whole array may be on one line. */
static bool read_whole_file(Page *page, Input *input, Problem *problem)
{
    size_t used = 0;
    for (long bytes = 0; input_piece(input);) {
        page->line_number = input->number;
        bytes += input->length + 1;
        if (bytes > PAGE_BYTES)
            return fail(problem, "the file is too large for one grid");
        if (!input_has_no_nul(input, problem))
            return false;
        drop_color_codes(input->text);
        words_clean(input->text, &page->text[used], KEEP_CASE);
        used += strlen(&page->text[used]);
        if (input->line_end != 0)
            page->text[used++] = '\n';
    }
    page->line_number = 0;
    return !ferror(input->stream) || fail_to_read(problem);
}

bool page_read(Page *page, const char *path, Problem *problem)
{
    FILE *stream = input_open(path, problem);
    if (stream == NULL)
        return false;
    Input input;
    input_start(&input, stream);
    const bool good = read_whole_file(page, &input, problem);
    input_close(stream);
    if (good)
        page->line_number = 1;
    return good;
}

void page_move_to(Page *page, const char *at)
{
    for (; &page->text[page->position] < at; page->position++)
        page->line_number += page->text[page->position] == '\n';
}

bool page_add_line(Page *page, const char *start, char *end, Problem *problem)
{
    page_move_to(page, start);
    if (page->count == PAGE_LINES)
        return fail(problem, "the file is too large for one grid");
    PageLine *line = &page->line[page->count];
    line->text = start;
    line->number = page->line_number;
    page_move_to(page, end + 1);
    *end = '\0';
    line->shape = shape_of(start, page->symbols);
    if (line->shape.characters > 0)
        page->count++;
    else
        line->blanks++; /* the next line will take this place, and keep the count */
    return true;
}

bool page_add_lines(Page *page, char *start, const char *end, Problem *problem)
{
    while (start < end) {
        char *line_end = start + strcspn(start, "\n");
        if (!page_add_line(page, start, line_end, problem))
            return false;
        start = line_end + 1;
    }
    return true;
}
