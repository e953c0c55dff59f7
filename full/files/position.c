/* Turning a grid into a position for the solver, and making sure that some layout fits it. */
#include "position.h"

#include "../game/settings.h"
#include "gridfile.h"

static char shown_for(char symbol)
{
    if (symbol == '.')
        return ZERO;
    if (symbol == 'f' || symbol == '!')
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

static bool set_up_position(GridFile *grid, int mines, Board *board, Problem *problem)
{
    grid->blame = mines == UNKNOWN && grid->mines_line > 0 ? grid->mines_line : grid->line[1];
    if (mines == UNKNOWN)
        mines = grid->mines_line > 0 ? grid->mines : mines_of_level(grid->rows, grid->cols);
    if (mines < 0)
        return fail(problem, "nothing says how many mines there are; give --mines");
    board_init(board, grid->rows, grid->cols, mines);
    for (int row = 1; row <= grid->rows; row++)
        for (int col = 1; col <= grid->cols; col++)
            board_show(board, row, col, shown_for(grid->cell[row][col]));
    return true;
}

static bool check_position(GridFile *grid, const Board *board, Solver *solver, Problem *problem)
{
    Cell cell = {0, 0};
    const Possibility possibility = solver_possible(solver, view_of(board), &cell);
    if (possibility == POSSIBLE)
        return true;
    if (possibility == WRONG_TOTAL)
        return fail(problem, "no layout fits these numbers with a mine total of %d", board->mines);
    grid->blame = grid->line[cell.row];
    return fail(problem,
                possibility == TOO_HIGH
                    ? "no layout fits: the %c at %d,%d has too few closed neighbours"
                    : "no layout fits: the %c at %d,%d cannot be met along with the other numbers",
                board->show[cell.row][cell.col], cell.row, cell.col);
}

bool position_load(const char *path, int mines, Language language, Board *board, Solver *solver)
{
    GridFile grid;
    Problem problem = {.language = language};
    if (gridfile_read(&grid, path, "*?x#hf.012345678", &problem) &&
        set_up_position(&grid, mines, board, &problem) &&
        check_position(&grid, board, solver, &problem))
        return true;
    complain_about(path, grid.blame, &problem);
    return false;
}
