/* Breaking long text between words. */
#include "wrap.h"

#include "encoding.h"

#include <stdio.h>
#include <string.h>

/* Chinese has no spaces between its words, so its lines also break after punctuation. */
static bool may_break_after(const char *at)
{
    static const char *const marks[] = {"，", "、", "；", "："};
    for (size_t i = 0; i < sizeof marks / sizeof marks[0]; i++)
        if (strncmp(at, marks[i], strlen(marks[i])) == 0)
            return true;
    return false;
}

/* Every character beyond ASCII is given two columns, as Chinese ones need. Two spaces or more stand
 * between items, as in "Mines left: 10   Moves: 0". That is the best place for a break. */
int wrap_length(const char *text, int width)
{
    const bool gbk = is_gbk(text);
    int used = 0;
    int last_break = 0;
    int last_gap = 0;
    while (text[used] != '\0' && text[used] != '\n') {
        const int length = character_length(&text[used], gbk);
        if (text[used] == ' ')
            last_break = used;
        if (used > 0 && text[used - 1] != ' ' && text[used] == ' ' && text[used + 1] == ' ')
            last_gap = used;
        width -= length > 1 ? 2 : 1;
        if (width < 0 && last_gap > 0)
            return last_gap;
        if (width < 0)
            return last_break > 0 ? last_break : used;
        if (length > 1 && may_break_after(&text[used]))
            last_break = used + length;
        used += length;
    }
    return used;
}

int wrap_text(const char *lead, const char *text, bool print)
{
    const int indent = (int)strlen(lead);
    int lines = 0;
    for (const char *at = text; *at != '\0'; at += strspn(at, " ")) {
        const int length = wrap_length(at, SCREEN_WIDTH - indent);
        if (print)
            printf("%*s%.*s\n", indent, lines == 0 ? lead : "", length, at);
        at += length;
        lines++;
    }
    return lines;
}
