/* A short file, held whole, so that its lines can be compared with each other. */
#ifndef FILES_PAGE_H
#define FILES_PAGE_H

#include "../text/problem.h"

#include <stdio.h>

enum { PAGE_LINES = 1000, PAGE_WIDTH = 1000 }; /* far more than the largest grid takes */

/* The lines that are not blank: in lower case and plain forms, and without colour codes. */
typedef struct {
    int count;
    long number[PAGE_LINES];
    char text[PAGE_LINES][PAGE_WIDTH + 1];
} Page;

/* The caller frees it. NULL comes with its cause, and the line to blame or 0. */
Page *page_read(const char *path, long *blame, Problem *problem);

#endif
