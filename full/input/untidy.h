/* Lines as people write them: moves in a list, ruled lines, and moves with a mistake. */
#ifndef INPUT_UNTIDY_H
#define INPUT_UNTIDY_H

#include "words.h"

/* A line that may be an item of a list, such as "1. 3 2" or "- 3 2." */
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

/* A ruled line only divides a page: -----, ***** or ..... */
bool is_ruled_line(const char *clean);

/* One word and then one or two numbers, such as "opne 1 1" or "sede 7", is probably a typing
 * mistake. With a colon, as in "ID: 7", it is not. Neither is "Minesweeper 2026". */
bool looks_mistyped(const Words *words);

/* Is it a heading of two or three words that names the column before the row, as "col,row" does? */
bool names_column_first(const Words *words);

/* Does one number of the text fit a row of the board, and another fit a column? */
bool holds_row_and_column(const char *text, const Board *board);

#endif
