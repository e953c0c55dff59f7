/* Turning a grid into a position for the solver, and making sure that some layout fits it. */
#include "position.h"

#include "../game/settings.h"
#include "gridfile.h"

static char shown_for(char symbol, char dot)
{
    if (symbol == '.')
        return dot;
    if (cell_is(symbol, "fm!"))
        return FLAG;
    return (char)(is_number(symbol) ? symbol : CLOSED);
}

static int mines_of_level(int rows, int cols)
{
    for (int i = 0; i < LEVEL_COUNT; i++) {
        Settings level = {0};
        settings_use_level(&level, i);
        if ((level.rows == rows && level.cols == cols) ||
            (level.rows == cols && level.cols == rows))
            return level.mines;
    }
    return UNKNOWN;
}

/* Puts the number of mines in grid->mines. `given` is from --mines, and is 0 if that was out of
 * range. */
static bool find_total(GridFile *grid, int given, Problem *problem)
{
    const Settings size = {.rows = grid->rows, .cols = grid->cols, .mines = given};
    grid->error_line = given == UNKNOWN && grid->mines_line > 0 ? grid->mines_line : grid->line[1];
    if (given != UNKNOWN)
        grid->mines = given;
    else if (grid->mines_line == 0)
        grid->mines = mines_of_level(grid->rows, grid->cols);
    if (grid->mines < 0)
        return fail(problem, "the number of mines is not known; give it with --mines");
    return given != 0 || settings_check(&size, problem);
}

/* Sets the position up with each . showing as `dot`. If no layout fits it, says why. */
static Possibility try_position(GridFile *grid, char dot, Board *board, Solver *solver,
                                Problem *problem)
{
    Cell cell = {0, 0};
    board_init(board, grid->rows, grid->cols, grid->mines);
    for (int row = 1; row <= grid->rows; row++)
        for (int col = 1; col <= grid->cols; col++)
            board_show(board, row, col, shown_for(grid->cell[row][col], dot));
    const Possibility found = solver_possible(solver, view_of(board), &cell);
    if (found == WRONG_TOTAL) {
        fail(problem, "no layout fits these numbers with a mine total of %d", board->mines);
    } else if (found == TOO_HIGH || found == CONTRADICTED) {
        grid->error_line = grid->line[cell.row];
        fail(problem,
             found == TOO_HIGH ? "no layout fits: the %c at %d,%d has too few closed neighbours"
                               : "no layout fits: the %c at %d,%d contradicts the other numbers",
             grid->cell[cell.row][cell.col], cell.row, cell.col);
    }
    return found;
}

static bool no_layout_fits(Possibility found)
{
    return found != POSSIBLE && found != UNCHECKED;
}

bool position_load(const char *path, int mines, Language language, Board *board, Solver *solver)
{
    GridFile grid;
    Problem problem = {.language = language};
    Possibility found = WRONG_TOTAL;
    if (gridfile_read(&grid, path, ".*?-X#HFM!", &problem) && find_total(&grid, mines, &problem)) {
        const long error_line = grid.error_line;
        found = try_position(&grid, ZERO, board, solver, &problem);
        if (no_layout_fits(found) && gridfile_count(&grid, "*?-x#h") == 0 &&
            gridfile_count(&grid, ".") > 0) {
            print_file_note(
                language, path, 0,
                phrase(language,
                       "no layout fits if . is an open cell, so . was read as a closed cell"));
            grid.error_line = error_line;
            found = try_position(&grid, CLOSED, board, solver, &problem);
        }
    }
    if (found == UNCHECKED) {
        print_file_note(
            language, path, 0,
            phrase(language, "the position is too large to check that any layout fits it"));
    } else if (no_layout_fits(found)) {
        gridfile_print_error(
            &grid, path, &problem,
            MESSAGE("An open cell is 0 to 8 or a dot. A closed cell is * ? - X # or H.\n"
                    "A flag is F, M or !.\n"));
    }
    return !no_layout_fits(found);
}
