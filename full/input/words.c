/* Cleaning a line and cutting it into words, and reading a word as a number. */
#include "words.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *bytes;
    char plain;
} look_alikes[] = {
    {"\xE3\x80\x80", ' '},  {"\xA1\xA1", ' '},     /* the wide space, in UTF-8 and GBK */
    {"\xE3\x80\x81", ','},  {"\xA1\xA2", ','},     /* 、 */
    {"\xE3\x80\x82", '.'},  {"\xA1\xA3", '.'},     /* 。 */
    {"\xE3\x80\x90", '['},  {"\xA1\xBE", '['},     /* 【 */
    {"\xE3\x80\x91", ']'},  {"\xA1\xBF", ']'},     /* 】 */
    {"\xC2\xA0", ' '},      {"\xE2\x88\x92", '-'}, /* the no-break space and the minus sign */
    {"\xEF\xBB\xBF", '\t'},                        /* the byte order mark */
};

/* If a look-alike begins here, gives its plain character and returns its length; otherwise 0.
 * The full-width forms of '!' to '~' stand in the same order as those, in both encodings. */
static int look_alike(const char *bytes, char *plain)
{
    const unsigned char *at = (const unsigned char *)bytes;
    if (at[0] == 0xA3 && at[1] >= 0xA1 && at[1] <= 0xFE) {
        *plain = (char)(at[1] - 0xA1 + '!');
        return 2;
    }
    if (at[0] == 0xEF && character_length(bytes) == 3) {
        const int place = (at[1] - 0xBC) * 64 + at[2] - 0x81;
        if (place >= 0 && place <= '~' - '!') {
            *plain = (char)(place + '!');
            return 3;
        }
    }
    for (size_t i = 0; i < sizeof look_alikes / sizeof look_alikes[0]; i++) {
        if (strncmp(bytes, look_alikes[i].bytes, strlen(look_alikes[i].bytes)) == 0) {
            *plain = look_alikes[i].plain;
            return (int)strlen(look_alikes[i].bytes);
        }
    }
    return 0;
}

static char lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* Copies one character from *raw to `clean` and moves *raw past it. Returns the bytes written. */
static int clean_character(const char **raw, char *clean)
{
    char plain = '\0';
    const int alike = look_alike(*raw, &plain);
    const int length = alike > 0 ? 1 : character_length(*raw);
    memcpy(clean, alike > 0 ? &plain : *raw, (size_t)length);
    clean[0] = lower(clean[0]);
    *raw += alike > 0 ? alike : length;
    return length;
}

/* Returns how many bytes of the raw line it has used: short of its length if it met a NUL. */
static size_t clean_line(const char *raw, char *clean)
{
    const char *at = raw;
    int length = 0;
    while (*at != '\0') {
        if ((unsigned char)*at < 0x80)
            clean[length++] = lower(*at++);
        else
            length += clean_character(&at, &clean[length]);
        if (clean[length - 1] == '#') {
            do /* spaces before a comment go with it: under --keys a space is a move */
                length--;
            while (length > 0 && clean[length - 1] == ' ');
            at += strlen(at);
        }
    }
    clean[length] = '\0';
    return (size_t)(at - raw);
}

static bool is_gap(char c)
{
    return c == ' ' || c == '\t' || c == ',' || c == ';' || c == ':' || c == '(' || c == ')' ||
           c == '[' || c == ']';
}

/* A word ends at a gap, and also where letters and numbers meet, as in f3. */
static void cut_into_words(Words *words)
{
    char *store = words->store;
    for (const char *at = words->clean; *at != '\0';) {
        if (is_gap(*at)) {
            at++;
            continue;
        }
        const bool numeric = word_is_numeric(at);
        words->word[words->count++] = store;
        while (*at != '\0' && !is_gap(*at) && word_is_numeric(at) == numeric)
            *store++ = *at++;
        *store++ = '\0';
    }
}

bool words_split(Words *words, const Input *input, Problem *problem)
{
    words->raw = input->text;
    words->count = 0;
    if (input->length > MAX_LINE)
        return fail(problem, "the line is longer than %d bytes", MAX_LINE);
    if (clean_line(input->text, words->clean) < (size_t)input->length)
        return fail(problem, "the line holds a NUL byte, so it is not text");
    cut_into_words(words);
    if (words->count == 0 && words->clean[strspn(words->clean, " \t")] != '\0')
        words->word[words->count++] = words->clean; /* only punctuation: that is not a blank line */
    return true;
}

void words_rest(const Words *words, const char *word, char rest[MAX_LINE + 1])
{
    const char *raw = words->raw;
    const char *word_end = strstr(words->clean, word) + strlen(word);
    char skipped[4];
    for (const char *clean = words->clean; clean < word_end;)
        clean += clean_character(&raw, skipped);
    const char *start = raw;
    while (*raw != '\0' && clean_character(&raw, skipped) == 1 && strchr(" \t", skipped[0]))
        start = raw;
    size_t length = *word_end == '\0' || strchr(" \t", *word_end) ? strlen(start) : 0;
    while (length > 0 && strchr(" \t", start[length - 1]))
        length--;
    memcpy(rest, start, length);
    rest[length] = '\0';
}

/* A bare %d would wrap 4294967297 round to 1, and stop without complaint at the dot of 3.4. So the
 * word is first seen to be all digits, and then the width keeps the number inside its type. */
bool word_number(const char *word, long long *value)
{
    const bool negative = *word == '-';
    if (*word == '-' || *word == '+')
        word++;
    while (word[0] == '0' && is_digit(word[1]))
        word++;
    const size_t digits = strspn(word, "0123456789");
    if (word[digits] != '\0' || sscanf(word, "%10lld", value) != 1)
        return false;
    if (digits > 10)
        *value = NUMBER_TOO_LARGE;
    if (negative)
        *value = -*value;
    return true;
}

int word_index(const char *word, const char *const list[], int count)
{
    for (int i = 0; i < count; i++) {
        int same = 0;
        while (word[same] != '\0' && lower(word[same]) == list[i][same])
            same++;
        if (word[same] == '\0' && list[i][same] == '\0')
            return i;
    }
    return -1;
}
