/* Reading a file that is one grid of symbols, for --board and --analyse. */
#ifndef FILES_GRIDFILE_H
#define FILES_GRIDFILE_H

#include "../../board.h"
#include "../text/problem.h"

enum { UNKNOWN = -1 };

typedef struct {
    int rows, cols;
    char cell[ROWS + 2][COLS + 2]; /* as they were written */
    long line[ROWS + 2];           /* where each row stands in the file */
    bool screen;                   /* was it pasted from one of our screens? */
    int mines; /* the total if a size line or the screen gives it; otherwise UNKNOWN */
    long mines_line;
    long error_line; /* after a refusal, the line that caused it, or 0 */
} GridFile;

/* `symbols` are the cells that it may hold, besides 0 to 8. Notes go to standard error. */
bool gridfile_read(GridFile *grid, const char *path, const char *symbols, Problem *problem);

/* Prints the error, then what a grid file looks like, and then the MESSAGE `symbols_help`. */
void gridfile_print_error(const GridFile *grid, const char *path, const Problem *problem,
                          const char *symbols_help);

/* Here `symbols` are in lower case, and match a cell in either case. */
bool cell_is(char cell, const char *symbols);
int gridfile_count(const GridFile *grid, const char *symbols);

#endif
