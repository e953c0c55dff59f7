/* Cutting a line into words, so that "F(3，04) # why" becomes f, 3 and 04. */
#ifndef WORDS_H
#define WORDS_H

#include "../../board.h"
#include "line.h"

typedef struct {
    const char *raw;          /* the line as it was typed */
    char clean[MAX_LINE + 1]; /* lower case, no full-width forms, no comment */
    int count;
    const char *word[MAX_LINE + 2]; /* of the clean line, with room for a move's first half */
    char store[2 * MAX_LINE];       /* what word[] points into */
} Words;

#define NUMBER_TOO_LARGE 99999999999LL

typedef enum { LOWER_CASE, KEEP_CASE } LetterCase;

/* The first step of words_split(): it turns full-width and other special characters into plain
 * ones. `clean` is never longer than `raw`. */
void words_clean(const char *raw, char *clean, LetterCase letters);

bool words_split(Words *words, const Input *input, Problem *problem);
void words_replace(Words *words, const char *clean); /* with those of other text that is clean */

/* These change only the list of words, and not the line. `word` is not copied. */
void words_put_first(Words *words, const char *word);
void words_remove_first(Words *words);

/* Checks that the line has exactly `values` words after its first word. */
bool words_have_values(const Words *words, int values, Problem *problem);

/* What follows the first use of `word` and a space, exactly as typed. */
void words_rest(const Words *words, const char *word, char rest[MAX_LINE + 1]);

/* Does this character stand between words? */
static inline bool is_separator(char c)
{
    return c == ' ' || c == '\t' || c == ',' || c == ';' || c == ':' || c == '(' || c == ')' ||
           c == '[' || c == ']' || c == '"';
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Does the word begin like a number? It may still be a bad one, such as 3.4. */
static inline bool word_is_numeric(const char *word)
{
    return is_digit(word[0]) ||
           ((word[0] == '-' || word[0] == '+' || word[0] == '.') && is_digit(word[1]));
}

/* Returns false unless the word is a whole number. One of more than ten digits becomes
 * NUMBER_TOO_LARGE. */
bool word_number(const char *word, long long *value);

/* Reads two words as a row and a column. Returns false unless both are whole numbers. A number
 * below 0 or above 999 becomes 0, which is also off every board. */
bool words_pair(const char *const word[2], Cell *cell);

/* Where `word` is in a list of `count` lower-case words, whatever its own case; -1 if it is not. */
int word_index(const char *word, const char *const list[], int count);

#endif
