/* Telling titles, and boards in other notations, from the lines of a game file. Either could
 * otherwise be taken for a comment or a move, and give a wrong result in silence. */
#include "notation.h"

#include <string.h>

/* How many of the line's characters are among `symbols`. */
static int count_of(const char *line, const char *symbols)
{
    int count = 0;
    for (; *line != '\0'; line++)
        count += strchr(symbols, *line) != NULL;
    return count;
}

static int count_cells(const char *line)
{
    int count = 0;
    for (; *line != '\0'; line++)
        count += !is_gap(*line);
    return count;
}

/* Digits alone are more often a move, unless they are three or more ones and zeros. */
bool stray_is_grid_row(const char *raw)
{
    const int cells = count_cells(raw);
    const int signs = count_of(raw, "*xXM#.-_oE");
    if (cells >= 3 && count_of(raw, "01") == cells)
        return true;
    if (signs + count_of(raw, "012345678") != cells || cells < 2)
        return false;
    return signs >= 2 || count_of(raw, "*XM") > 0;
}

bool stray_is_row_of_bits(const Words *words)
{
    const char *word = words->word[0];
    return words->count == 1 && word[0] == '0' && strlen(word) >= 3 &&
           word[strspn(word, "01")] == '\0';
}

int stray_hash_cells(const char *raw)
{
    if (strchr(raw, '#') == NULL)
        return 0;
    const int cells = count_cells(raw);
    return count_of(raw, "#.") == cells ? cells : 0;
}

/* "opne 1 1" and "sede 7" are mistakes, but "ID: 7" is a title. */
bool stray_is_title(const Words *words)
{
    bool mistyped = (words->count == 2 || words->count == 3) && strchr(words->clean, ':') == NULL;
    for (int i = 1; mistyped && i < words->count; i++)
        mistyped = word_is_numeric(words->word[i]);
    return !mistyped && !stray_is_grid_row(words->raw);
}
