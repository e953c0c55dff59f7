/* Finding the mines in a grid: which symbol stands for them, and whether its numbers agree. */
#include "boardfile.h"

#include "gridfile.h"

#include <ctype.h>
#include <string.h>

/* Fills `mines` with the symbols that stand for a mine, in lower case. On a screen of our own, * is
 * a closed cell, and mines show only under `peek` or after the game. */
static bool find_mine_symbols(GridFile *grid, char mines[4], Problem *problem)
{
    if (grid->screen) {
        memcpy(mines, "mxf", 4);
        grid->error_line = grid->line[1];
        if (gridfile_count(grid, "mx") == 0 && gridfile_count(grid, "*?") > 0)
            return fail(problem,
                        "this screen does not show the mines; for advice on it, use --analyse");
        return true;
    }
    if (gridfile_count(grid, "01") == grid->rows * grid->cols) {
        mines[0] = '1';
        return true;
    }
    char first = '\0';
    for (int row = 1; row <= grid->rows; row++) {
        for (int col = 1; col <= grid->cols; col++) {
            const char cell = grid->cell[row][col];
            grid->error_line = grid->line[row];
            if (cell_is(cell, "*xm#") && first == '\0') {
                first = cell;
                mines[0] = (char)tolower((unsigned char)cell);
            }
            if (cell_is(cell, "*xm#") && !cell_is(cell, mines))
                return fail(problem, "both %c and %c could mean a mine; use only one of them",
                            first, cell);
        }
    }
    return true;
}

static bool check_numbers(GridFile *grid, const Board *board, Problem *problem)
{
    for (int row = 1; row <= grid->rows; row++) {
        for (int col = 1; col <= grid->cols; col++) {
            const char cell = grid->cell[row][col];
            grid->error_line = grid->line[row];
            if (is_number(cell) && cell != board->mine[row][col])
                return fail(problem, "%d,%d says %c, but the number of mines around it is %c", row,
                            col, cell, board->mine[row][col]);
        }
    }
    return true;
}

static bool start_on_grid(GridFile *grid, const Settings *settings, Game *game, Problem *problem)
{
    char mines[4] = "";
    Layout layout = {.rows = grid->rows, .cols = grid->cols};
    if (!find_mine_symbols(grid, mines, problem))
        return false;
    for (int row = 1; row <= grid->rows; row++)
        for (int col = 1; col <= grid->cols; col++)
            layout.mine[row][col] = cell_is(grid->cell[row][col], mines);
    game_start(game, settings);
    if (!game_use_layout(game, &layout, problem))
        return false;
    grid->error_line = grid->mines_line;
    if (!grid->screen && grid->mines != UNKNOWN && grid->mines != game->board.mines)
        return fail(problem, "the size line gives %d mines, but the grid has %d", grid->mines,
                    game->board.mines);
    return mines[0] == '1' || check_numbers(grid, &game->board, problem);
}

bool boardfile_load(const char *path, const Settings *settings, Language language, Game *game)
{
    GridFile grid;
    Problem problem = {.language = language};
    if (gridfile_read(&grid, path, "*XM#.-_?oE", &problem) &&
        start_on_grid(&grid, settings, game, &problem))
        return true;
    gridfile_print_error(
        &grid, path, &problem,
        MESSAGE("Write every mine as *, X, M or #, and a safe cell as . - _ ? o E or its number.\n"
                "Or use only 1 for a mine and 0 for a safe cell.\n"));
    return false;
}
