/* Cleaning a line and cutting it into words, and reading a word as a number. */
#include "words.h"

#include <stdio.h>
#include <string.h>

static char lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* Copies one character from *raw to `clean` and moves *raw past it. Returns the bytes written. */
static int clean_character(const char **raw, bool gbk, char *clean)
{
    const int alike = plain_form(*raw, clean);
    const int length = alike > 0 ? alike : character_length(*raw, gbk);
    if (alike == 0)
        memcpy(clean, *raw, (size_t)length);
    *raw += length;
    if (alike == 0)
        return length;
    return clean[0] == '\0' ? 0 : 1;
}

void words_clean(const char *raw, char *clean, LetterCase letters)
{
    while (letters == LOWER_CASE && *raw != '\0' && (unsigned char)*raw < 0x80)
        *clean++ = lower(*raw++); /* most lines are ASCII to their end */
    const bool gbk = is_gbk(raw);
    while (*raw != '\0') {
        const int length = clean_character(&raw, gbk, clean);
        if (letters == LOWER_CASE)
            clean[0] = lower(clean[0]);
        clean += length;
    }
    *clean = '\0';
}

/* The spaces before a comment are removed too, because under --keys a space is a move. */
static void cut_comment(char *clean)
{
    char *end = strchr(clean, '#');
    if (end == NULL)
        return;
    while (end > clean && end[-1] == ' ')
        end--;
    *end = '\0';
}

/* A word ends at a separator, and also where letters and digits meet, as in f3. */
static void cut_into_words(Words *words)
{
    char *store = words->store;
    words->count = 0;
    for (const char *at = words->clean; *at != '\0';) {
        if (is_separator(*at)) {
            at++;
            continue;
        }
        const bool numeric = word_is_numeric(at);
        words->word[words->count++] = store;
        while (*at != '\0' && !is_separator(*at) && word_is_numeric(at) == numeric)
            *store++ = *at++;
        *store++ = '\0';
    }
}

bool words_split(Words *words, const Input *input, Problem *problem)
{
    words->raw = input->text;
    words->count = 0;
    if (!input_is_text(input, problem))
        return false;
    words_clean(input->text, words->clean, LOWER_CASE);
    cut_comment(words->clean);
    cut_into_words(words);
    if (words->count == 0 && words->clean[strspn(words->clean, " \t")] != '\0')
        words->word[words->count++] = words->clean; /* only punctuation: that is not a blank line */
    return true;
}

void words_replace(Words *words, const char *clean)
{
    snprintf(words->clean, sizeof words->clean, "%s", clean);
    cut_into_words(words);
}

void words_put_first(Words *words, const char *word)
{
    memmove(&words->word[1], &words->word[0], (size_t)words->count * sizeof words->word[0]);
    words->word[0] = word;
    words->count++;
}

void words_remove_first(Words *words)
{
    words->count--;
    memmove(&words->word[0], &words->word[1], (size_t)words->count * sizeof words->word[0]);
}

bool words_have_values(const Words *words, int values, Problem *problem)
{
    if (words->count > values + 1)
        return fail_on(problem, "there is an extra word, \"%s\"; remove it",
                       words->word[values + 1]);
    return words->count == values + 1 || fail_on(problem, "%s needs a value", words->word[0]);
}

void words_rest(const Words *words, const char *word, char rest[MAX_LINE + 1])
{
    const char *raw = words->raw;
    const char *word_end = strstr(words->clean, word) + strlen(word);
    const bool gbk = is_gbk(raw);
    char skipped[4];
    for (const char *clean = words->clean; clean < word_end;)
        clean += clean_character(&raw, gbk, skipped);
    const char *start = raw;
    while (*raw != '\0' && clean_character(&raw, gbk, skipped) == 1 && strchr(" \t", skipped[0]))
        start = raw;
    size_t length = *word_end == '\0' || strchr(" \t", *word_end) ? strlen(start) : 0;
    while (length > 0 && strchr(" \t", start[length - 1]))
        length--;
    memcpy(rest, start, length);
    rest[length] = '\0';
}

/* A plain %d would read 4294967297 as 1, and would read 3.4 as 3. So a word is first checked to be
 * all digits, and then read with a field width that keeps it inside its type.
 *
 * This moves *word past a sign and leading zeros, and returns how many digits follow. It returns 0
 * if the word has anything else in it. */
static size_t find_digits(const char **word)
{
    const char *at = *word + (**word == '-' || **word == '+');
    while (at[0] == '0' && is_digit(at[1]))
        at++;
    size_t digits = 0;
    while (is_digit(at[digits]))
        digits++;
    *word = at;
    return at[digits] == '\0' ? digits : 0;
}

bool word_number(const char *word, long long *value)
{
    const bool negative = *word == '-';
    const size_t digits = find_digits(&word);
    if (digits == 0 || sscanf(word, "%10lld", value) != 1)
        return false;
    if (digits > 10)
        *value = NUMBER_TOO_LARGE;
    if (negative)
        *value = -*value;
    return true;
}

/* Pairs are read with scanf, as in the classic game. A call of sscanf() is slow, so both numbers
 * are copied into one string, `pair`, and read with one call. A number that is negative or too long
 * is not copied, and so it is read as 0. */
bool words_pair(const char *const word[2], Cell *cell)
{
    char pair[] = "0   0  "; /* space for two numbers of three digits */
    for (size_t i = 0; i < 2; i++) {
        const char *at = word[i];
        const size_t digits = find_digits(&at);
        if (digits == 0)
            return false;
        for (size_t j = 0; j < digits && digits <= 3 && word[i][0] != '-'; j++)
            pair[4 * i + j] = at[j];
    }
    return sscanf(pair, "%3d%3d", &cell->row, &cell->col) == 2;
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
