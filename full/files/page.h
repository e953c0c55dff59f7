/* A short file, held whole, so that its lines can be compared as rows of a grid. */
#ifndef FILES_PAGE_H
#define FILES_PAGE_H

#include "../text/problem.h"

enum { PAGE_LINES = 1000, PAGE_WIDTH = 1000 }; /* far more than the largest grid takes */

/* A line with something on it, in plain forms and without colour codes; or one row of an array. */
typedef struct {
    long number; /* in the file */
    int blanks;  /* how many blank lines stand just above it */
    char text[PAGE_WIDTH + 1];
} PageLine;

typedef struct {
    int count;
    PageLine line[PAGE_LINES + 1];
} Page;

/* How a line looks as a row. */
typedef struct {
    int characters, words;
    int width;   /* in cells: the words, or the characters if they are packed into one word */
    int known;   /* cells that are symbols */
    int unknown; /* characters that are neither symbols nor digits */
    int digits;
    int numbers; /* if it is only numbers that could be rows or columns, how many; otherwise 0 */
    bool has_empty_cell;
} Shape;

/* The caller frees it. NULL comes with its cause, and the line to blame or 0. */
Page *page_read(const char *path, long *error_line, Problem *problem);

/* Besides `symbols`, in either case, 0 to 8 are symbols too. */
Shape shape_of(const char *text, const char *symbols);
bool is_symbol(char c, const char *symbols);
bool is_between_cells(char c);

#endif
