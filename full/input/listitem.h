/* A move that is written as an item of a list, such as "1. 3 2" or "- 3 2." */
#ifndef INPUT_LISTITEM_H
#define INPUT_LISTITEM_H

#include "line.h"

typedef struct {
    char text[MAX_LINE + 1]; /* the line without its list mark and its full stop */
    bool is_numbered;        /* was the mark a number, and not a bullet? */
    bool is_surely_numbered; /* "2." and "2)" are surely marks, but "2" may be a row */
} ListItem;

/* `clean` is a line as in Words. `number` is the only number that counts as a list mark.
 * Returns false if only one number is left: "1 10" is a mistyped move, and not item 1 of a list. */
bool list_item_read(ListItem *item, const char *clean, long number);

#endif
