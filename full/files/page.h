/* A short file, held whole, so that its lines can be compared as rows of a grid. */
#ifndef FILES_PAGE_H
#define FILES_PAGE_H

#include "../text/problem.h"

enum { PAGE_LINES = 1000, PAGE_BYTES = 1000000 }; /* far more than the largest grid takes */

/* What a line is made of. For "0, *, ab" there are 4 characters, 3 words and 2 symbols. */
typedef struct {
    int characters, words; /* separators are not counted */
    int width;             /* in cells: the words, or the characters if there is only one word */
    int symbols;           /* cells that are symbols */
    int digits;
    int unknown; /* characters that are neither symbols nor digits */
    int numbers; /* if it is only numbers that could be rows or columns, how many; otherwise 0 */
} Shape;

/* A line that is not blank, or one row of an array. It has no colour codes or full-width forms. */
typedef struct {
    const char *text;
    long number; /* in the file */
    int blanks;  /* how many blank lines are just above it */
    Shape shape;
} PageLine;

typedef struct {
    const char *symbols; /* besides 0 to 8; letters count in either case */
    bool is_array;
    int array_start, array_end; /* which lines are the rows of the array */
    int count;
    PageLine line[PAGE_LINES];
    size_t position;  /* how far the text has been cut into lines */
    long line_number; /* of that position; after an error, the line at fault, or 0 */
    char text[PAGE_BYTES + 2];
} Page;

/* Reads the file into page->text. The page must be all zero, except for its symbols. */
bool page_read(Page *page, const char *path, Problem *problem);

/* These go through page->text from its start to its end. Each writes '\0' where a line ends. */
bool page_add_line(Page *page, const char *start, char *end, Problem *problem);
bool page_add_lines(Page *page, char *start, const char *end, Problem *problem);
void page_move_to(Page *page, const char *at);

Shape shape_of(const char *text, const char *symbols);
bool is_one_of(char c, const char *characters);
bool is_symbol(char c, const char *symbols);
bool is_between_cells(char c);

#endif
