/* Any bytes as a grid. A board that loads has a safe cell, and a position that loads gets a hint on
 * one of its closed cells. */
#include "fuzz.h"

#include "../../full/files/boardfile.h"
#include "../../full/files/gridfile.h"
#include "../../full/files/position.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Game game;
    static Solver solver;
    const Settings settings = {.rows = 9, .cols = 9, .mines = 10};
    Board *board = &game.board;
    write_file("grid.txt", data, size);
    if (size % 2 == 0) {
        if (boardfile_load("grid.txt", &settings, ENGLISH, &game))
            assert(board->laid && board->mines < board->rows * board->cols);
    } else if (position_load("grid.txt", size % 3 == 0 ? UNKNOWN : (int)(size % 11), ENGLISH, board,
                             &solver) &&
               board_state(board) == PLAYING) {
        Hint hint;
        solver_hint(&solver, view_of(board), &hint);
        assert(is_closed(board->show[hint.cell.row][hint.cell.col]) && hint.risk < CERTAIN);
    }
    return 0;
}
