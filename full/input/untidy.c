/* Looking at a line that cannot be read as it stands: what may the writer have meant? */
#include "untidy.h"

#include <stdlib.h>
#include <string.h>

static const char *skip_separators(const char *at)
{
    while (is_separator(*at))
        at++;
    return at;
}

/* Any number is a mark if a sign follows it, as in "7." or "7)". A clean line has a plain comma in
 * place of the Chinese list comma, so that sign is looked for in the line as it was written. */
static const char *skip_number(ListItem *item, const char *mark, const char *raw, Steps steps)
{
    char *after = NULL;
    const long number = strtol(mark, &after, 10);
    const bool is_next = number == steps.last_read + 1 || number == steps.last_seen + 1;
    item->step = is_next ? number : 0;
    if (*after == '.' || *after == ')' || *after == ':' || (*after == ',' && has_list_comma(raw)))
        return after + 1;
    const char *rest = skip_separators(after);
    if (!is_next || (rest == after && *rest != '-'))
        return NULL;
    return *rest == '.' || *rest == '-' ? rest + 1 : rest; /* as in "2 - 3 3" */
}

void list_item_split(ListItem *item, const Words *words, Steps steps)
{
    size_t length = strlen(words->clean);
    while (length > 0 && is_separator(words->clean[length - 1]))
        length--;
    if (length > 0 && words->clean[length - 1] == '.')
        length--;
    memcpy(item->text, words->clean, length);
    item->text[length] = '\0';

    const char *mark = skip_separators(item->text);
    item->step = 0;
    if (is_digit(*mark))
        item->after_mark = skip_number(item, mark, words->raw, steps);
    else
        item->after_mark = bullet_length(mark) > 0 ? mark + bullet_length(mark) : NULL;
}

bool is_ruled_line(const char *clean)
{
    const size_t length = strlen(clean);
    return length > 0 && (strspn(clean, "-=_~+^|/\\ \t") == length ||
                          strspn(clean, "* \t") == length || strspn(clean, ". \t") == length);
}

bool looks_mistyped(const Words *words)
{
    bool mistyped = (words->count == 2 || words->count == 3) && strchr(words->clean, ':') == NULL &&
                    strcmp(words->word[0], "minesweeper") != 0;
    for (int i = 1; mistyped && i < words->count; i++)
        mistyped = word_is_numeric(words->word[i]);
    return mistyped;
}

/* Returns where the first of the `count` names is on the line, or the number of words if none is.
 */
static int find_name(const Words *words, const char *const names[], int count)
{
    int at = 0;
    while (at < words->count && word_index(english_word(words->word[at]), names, count) < 0)
        at++;
    return at;
}

bool names_column_first(const Words *words)
{
    static const char *const row_names[] = {"row", "rows"};
    static const char *const column_names[] = {"col", "cols", "column", "columns"};
    const int row = find_name(words, row_names, 2);
    return words->count <= 3 && row < words->count && find_name(words, column_names, 4) < row;
}

bool holds_row_and_column(const char *text, const Board *board)
{
    int rows = 0;
    int cols = 0;
    int either = 0;
    while ((text = strpbrk(text, "0123456789")) != NULL) {
        const long number = strtol(text, NULL, 10);
        rows += number >= 1 && number <= board->rows;
        cols += number >= 1 && number <= board->cols;
        either += number >= 1 && (number <= board->rows || number <= board->cols);
        text += strspn(text, "0123456789");
    }
    return rows > 0 && cols > 0 && either > 1;
}
