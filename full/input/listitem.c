/* Removing the list mark before a move, and the full stop after it. */
#include "listitem.h"

#include "words.h"

#include <stdlib.h>
#include <string.h>

static const char *skip_separators(const char *at)
{
    while (is_separator(*at))
        at++;
    return at;
}

/* Returns the text after the mark, or all of it if there is no mark. */
static const char *skip_list_mark(ListItem *item, const char *text, long number)
{
    const char *mark = skip_separators(text);
    char *after = NULL;
    item->is_numbered = is_digit(*mark) && strtol(mark, &after, 10) == number &&
                        (is_separator(*after) || *after == '.' || *after == '-');
    item->is_surely_numbered = item->is_numbered && (*after == '.' || *after == ')');
    if (!item->is_numbered)
        return mark + bullet_length(mark);
    const char *rest = skip_separators(after);
    return *rest == '.' || *rest == '-' ? rest + 1 : rest;
}

bool list_item_read(ListItem *item, const char *clean, long number)
{
    const char *text = skip_separators(skip_list_mark(item, clean, number));
    size_t length = strlen(text);
    while (length > 0 && is_separator(text[length - 1]))
        length--;
    const bool is_layout_row = text[0] == '.' || text[0] == '*'; /* its last . is a cell */
    if (length > 0 && text[length - 1] == '.' && !is_layout_row)
        length--;
    memcpy(item->text, text, length);
    item->text[length] = '\0';
    const char *after_number = item->text + strspn(item->text, "0123456789");
    return after_number == item->text || *skip_separators(after_number) != '\0';
}
