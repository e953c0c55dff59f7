/* Fitting text to a terminal of 80 columns and 24 lines. */
#ifndef TEXT_WRAP_H
#define TEXT_WRAP_H

#include <stdbool.h>

enum { SCREEN_WIDTH = 79, SCREEN_HEIGHT = 24 }; /* some terminals wrap at a full line */

/* How many bytes of `text` make a line of at most `width` columns that ends between words. */
int wrap_length(const char *text, int width);

/* Prints text in lines that fit the screen. The first begins with `lead`, and the rest are indented
 * to match. Returns the number of lines. If `print` is false, it only counts them. */
int wrap_text(const char *lead, const char *text, bool print);

#endif
