/* Reading a short file whole. It stops at once if the file is too large to be what is wanted. */
#include "page.h"

#include "../input/words.h"

#include <stdlib.h>
#include <string.h>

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

static bool add_to_page(Page *page, Input *input, Problem *problem)
{
    if (!input_is_text(input, problem))
        return false;
    if (input->number > PAGE_LINES)
        return fail(problem, "the file has more than %d lines, too many for one grid", PAGE_LINES);
    drop_color_codes(input->text);
    if (strlen(input->text) > PAGE_WIDTH)
        return fail(problem, "the line is longer than %d bytes", PAGE_WIDTH);
    const char *at = page->text[page->count];
    words_clean(input->text, page->text[page->count]);
    while (is_gap(*at))
        at++;
    if (*at != '\0')
        page->number[page->count++] = input->number;
    return true;
}

Page *page_read(const char *path, long *blame, Problem *problem)
{
    FILE *stream = input_open(path, problem);
    *blame = 0;
    if (stream == NULL)
        return NULL;
    Page *page = calloc(1, sizeof *page);
    bool good = page != NULL;
    if (!good)
        fail(problem, "out of memory");
    Input input;
    input_start(&input, stream);
    while (good && input_line(&input))
        good = add_to_page(page, &input, problem);
    if (!good)
        *blame = input.number;
    else if (ferror(stream))
        good = fail_to_read(problem);
    input_close(stream);
    if (good)
        return page;
    free(page);
    return NULL;
}
