/* Text that is not ASCII. It is UTF-8, or the GBK of a Chinese Windows. UTF-16 is turned into UTF-8
 * as it is read. No other file depends on the bytes of these encodings. */
#ifndef TEXT_ENCODING_H
#define TEXT_ENCODING_H

#include <stdbool.h>
#include <stdio.h>

typedef enum { BYTES, UTF16_LITTLE, UTF16_BIG } Encoding;

/* Reads the UTF-16 mark at the start of a stream, if there is one. If it has read a byte that it
 * cannot put back, that byte is left in `kept`. Otherwise `kept` is EOF. */
Encoding read_order_mark(FILE *stream, int *kept);
int order_mark_length(const char *text); /* of UTF-8's mark, or 0 */
int bullet_length(const char *text);     /* of a list's round bullet, hyphen or star, or 0 */
bool has_list_comma(const char *text);   /* the Chinese one, which follows the number of an item */

long read_utf16(FILE *stream, Encoding encoding); /* one character's code, or EOF */
int write_utf8(char *to, long code);              /* returns the bytes written: 1 to 4 */

bool is_gbk(const char *text);
int character_length(const char *at, bool gbk); /* 1 for a byte that is no character */
int last_character_length(const char *text);
bool is_no_break_space(const char *at);
const char *text_end(const char *text, int length,
                     int most); /* whole characters, in `most` bytes */
int length_from_first_byte(int byte);
int text_width(const char *text, int length); /* how many columns `length` bytes take on a screen */

/* If this character stands for a plain one, as a full-width 3 does, the plain one is put in
 * `plain`, and the result is the length in bytes. Otherwise the result is 0. An invisible character
 * gives '\0'. */
int plain_form(const char *at, char *plain);

/* The English for a Chinese word that the program knows; any other word as it is. */
const char *english_word(const char *word);

/* Copies text with '?' for whatever cannot be shown, and "..." for whatever does not fit. */
void make_printable(char *to, size_t size, const char *text);
void make_ascii(char *text); /* with '?' for each other character */

#endif
