/* Reading a grid that is written as an array, as in JSON or Python. */
#ifndef FILES_ARRAY_H
#define FILES_ARRAY_H

#include "page.h"

/* If the page's text has such an array, this sets page->is_array and makes a line of each row. */
bool array_read(Page *page, Problem *problem);

#endif
