/* A move that is written as an item of a list, such as "1. 3 2" or "- 3 2." */
#ifndef INPUT_LISTITEM_H
#define INPUT_LISTITEM_H

#include "words.h"

typedef struct {
    char text[MAX_LINE + 1]; /* the clean line, without its full stop */
    const char *after_mark;  /* that text without its list mark; NULL if it has none */
    long step;               /* the number of its mark, if that is the next step; otherwise 0 */
} ListItem;

/* In a table with a column of steps, "2 3 3" is step 2 only if step 1 came before it. A step that
 * could not be read may or may not have been part of the table, so both numbers are kept. */
typedef struct {
    long last_read, last_seen;
} Steps;

void list_item_split(ListItem *item, const Words *words, Steps steps);

#endif
