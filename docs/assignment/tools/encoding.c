/* Part of the checker: UTF-8 and GBK. The report is in GBK on a Chinese Windows, and in UTF-8
 * everywhere else. check.sh always writes UTF-8. */
#include "checker.h"

#include <locale.h>

/* Returns how many bytes the first character has in UTF-8, or 0 if it is not UTF-8. */
int utf8_length(const char *text)
{
    const int first = (unsigned char)text[0];
    int i;
    if (first < 0x80)
        return 1;
    if (first < 0xC2 || first > 0xF4)
        return 0;
    const int length = 2 + (first >= 0xE0) + (first >= 0xF0);
    for (i = 1; i < length; i++)
        if ((text[i] & 0xC0) != 0x80)
            return 0;
    return length;
}

/* Returns the Unicode number of the first character, which must be UTF-8. */
static long utf8_code(const char *text)
{
    const int length = utf8_length(text);
    long code = length == 1 ? text[0] : text[0] & (0x7F >> length);
    int i;
    for (i = 1; i < length; i++)
        code = code << 6 | (text[i] & 0x3F);
    return code;
}

static bool is_gbk_pair(const char *text)
{
    const int first = (unsigned char)text[0];
    const int second = (unsigned char)text[1];
    return first > 0x80 && first < 0xFE && second >= 0x40 && second != 0x7F && second < 0xFF;
}

/* Changes a sentence from UTF-8 to the encoding of the locale, if the locale has its characters. */
void convert_to_locale(char *sentence)
{
    wchar_t wide[SENTENCE_SIZE];
    char converted[SENTENCE_SIZE];
    int length = 0;
    const char *rest;
    for (rest = sentence; *rest != '\0' && utf8_length(rest) > 0; rest += utf8_length(rest))
        wide[length++] = (wchar_t)utf8_code(rest);
    wide[length] = 0;
    setlocale(LC_CTYPE, "");
    if (wcstombs(converted, wide, SENTENCE_SIZE) < SENTENCE_SIZE)
        snprintf(sentence, SENTENCE_SIZE, "%s", converted);
    setlocale(LC_CTYPE, "C");
}

bool locale_uses_gbk(void)
{
    char character[SENTENCE_SIZE] = "\xE4\xB8\xAD"; /* a Chinese character */
    convert_to_locale(character);
    return strcmp(character, "\xD6\xD0") == 0;
}

/* Latin letters, punctuation, drawing symbols, Chinese and full-width forms. None is invisible. */
static bool is_visible(long code)
{
    return (code >= 0xC0 && code <= 0x24F) || (code >= 0x2010 && code <= 0x2027) ||
           (code >= 0x2190 && code <= 0x9FFF) || (code >= 0xFF01 && code <= 0xFF5E);
}

/* Chinese in UTF-8 often looks like GBK too. The opposite is rare, so UTF-8 is tried first. */
static bool is_in_report_encoding(const Setup *setup, const char *text)
{
    const char *rest = text;
    bool has_chinese = false;
    for (; *rest != '\0' && utf8_length(rest) > 0; rest += utf8_length(rest))
        has_chinese = has_chinese || utf8_length(rest) == 3;
    const bool is_utf8 = *rest == '\0';
    return setup->writes_gbk ? !(is_utf8 && has_chinese) : is_utf8;
}

/* Returns how many bytes the first character has, or 0 if it cannot be shown. */
static int visible_length(const Setup *setup, const char *text, bool is_readable)
{
    if (isprint((unsigned char)text[0]))
        return 1;
    if (!is_readable)
        return 0;
    if (setup->writes_gbk)
        return is_gbk_pair(text) ? 2 : 0;
    return utf8_length(text) > 0 && is_visible(utf8_code(text)) ? utf8_length(text) : 0;
}

/* Copies the student's text for the report, with ? for each byte that cannot be shown. A long text
 * is cut between two characters. Returns `copy`. */
const char *printable(const Setup *setup, const char *text, int most_bytes, char *copy)
{
    const bool is_readable = is_in_report_encoding(setup, text);
    int used = 0;
    while (used < most_bytes && text[used] != '\0') {
        const int length = visible_length(setup, &text[used], is_readable);
        if (length == 0)
            copy[used++] = '?';
        memcpy(&copy[used], &text[used], (size_t)length);
        used += length;
    }
    copy[used] = '\0';
    return copy;
}
