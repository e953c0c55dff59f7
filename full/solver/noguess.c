/* Laying new mines until a board happens to be solvable takes too long on crowded boards. So this
 * repairs a board instead. It plays the board by the rules of deduce.c. When they cannot go on, it
 * moves a mine out of the way and continues. A repair may spoil an earlier step, so the board is
 * played again and again, until one pass needs no repair.
 *
 * The board that a seed gives must never change. docs/seeds.md lists every choice that is made
 * here. */
#include "noguess.h"

#include "deduce.h"

enum {
    PASSES_PER_DEAL = 60,    /* then lay new mines, because some repairs go on for ever */
    MAX_DEAL_WORK = 40000000 /* each pass and each repair costs as much as the board has cells */
};

typedef struct {
    Board *board;
    Random *random;
    Cell first;
    long work;
    Clues clues;
} Maker;

/* The kinds of cell that a repair moves a mine from or to. */
typedef enum { FRONTIER_MINE, WALL_MINE, UNREACHED_SAFE, OPENED_SAFE } Kind;

static void open_cell(Maker *maker, Cell cell)
{
    clues_set(&maker->clues, cell, maker->board->mine[cell.row][cell.col]);
}

static bool touches_number(const Clues *clues, Cell cell)
{
    for (int r = cell.row - 1; r <= cell.row + 1; r++)
        for (int c = cell.col - 1; c <= cell.col + 1; c++)
            if (is_number(clues->at[r][c].value))
                return true;
    return false;
}

static bool is_kind(const Maker *maker, Cell cell, Kind kind)
{
    const Clues *clues = &maker->clues;
    const Spot *spot = &clues->at[cell.row][cell.col];
    const bool mine = maker->board->mine[cell.row][cell.col] == MINE;
    if (kind == FRONTIER_MINE)
        return spot->value == CLOSED && mine && touches_number(clues, cell);
    if (kind == UNREACHED_SAFE)
        return spot->value == CLOSED && !mine && !touches_number(clues, cell);
    if (kind == WALL_MINE)
        return spot->value == MINE && spot->closed > 0;
    return is_number(spot->value) && !touches(cell, maker->first);
}

/* Picks one cell of a kind at random; false if there is none. */
static bool pick(Maker *maker, Kind kind, Cell *picked)
{
    CellList list;
    list.count = 0;
    for (int row = 1; row <= maker->board->rows; row++)
        for (int col = 1; col <= maker->board->cols; col++)
            if (is_kind(maker, (Cell){row, col}, kind))
                list.cells[list.count++] = (Cell){row, col};
    if (list.count > 0)
        *picked = list.cells[random_below(maker->random, list.count)];
    return list.count > 0;
}

/* Reads the open numbers around a cell again, after a mine came or went there. */
static void reopen_around(Maker *maker, Cell cell)
{
    for (int r = cell.row - 1; r <= cell.row + 1; r++)
        for (int c = cell.col - 1; c <= cell.col + 1; c++)
            if (is_number(maker->clues.at[r][c].value))
                open_cell(maker, (Cell){r, c});
}

/* Moves a mine away from where play cannot go on. It is taken from the frontier, or else from a
 * wall of proved mines. It goes to a cell that play has not reached, or else to one that is already
 * open. */
static bool repair(Maker *maker)
{
    Cell from;
    Cell to;
    if (!pick(maker, FRONTIER_MINE, &from) && !pick(maker, WALL_MINE, &from))
        return false;
    if (!pick(maker, UNREACHED_SAFE, &to) && !pick(maker, OPENED_SAFE, &to))
        return false;
    board_remove_mine(maker->board, from.row, from.col);
    board_add_mine(maker->board, to.row, to.col);
    clues_set(&maker->clues, from, CLOSED);
    if (clues_value(&maker->clues, to) != CLOSED)
        clues_set(&maker->clues, to, MINE);
    reopen_around(maker, from);
    reopen_around(maker, to);
    return true;
}

/* Plays as far as the rules go. True if that clears the board, with the mine total's help. */
static bool play_on(Maker *maker)
{
    Clues *clues = &maker->clues;
    Step step;
    while (deduce_next(clues, &step)) {
        for (int i = 0; i < step.mines.count; i++)
            clues_set(clues, step.mines.cells[i], MINE);
        for (int i = 0; i < step.safe.count; i++)
            open_cell(maker, step.safe.cells[i]);
    }
    return clues_are_settled(clues);
}

/* Counts the work of one pass or repair. Returns false past the work limit. */
static bool count_work(Maker *maker)
{
    maker->work += (long)maker->board->rows * maker->board->cols + 100;
    return maker->work <= MAX_DEAL_WORK;
}

/* Plays and repairs the layout on the board; true once a whole pass has needed no repair. */
static bool make_solvable(Maker *maker)
{
    const Board *board = maker->board;
    for (int pass = 0; pass < PASSES_PER_DEAL && count_work(maker); pass++) {
        clues_init(&maker->clues, board->rows, board->cols, board->mines);
        open_cell(maker, maker->first);
        if (play_on(maker))
            return true;
        do {
            if (!count_work(maker) || !repair(maker))
                return false;
        } while (!play_on(maker));
    }
    return false;
}

static void remove_all_mines(Board *board)
{
    for (int row = 1; row <= board->rows; row++)
        for (int col = 1; col <= board->cols; col++)
            board->mine[row][col] = ZERO;
    board->laid = false;
}

bool noguess_lay(Board *board, Random *random, Cell first, long long *work)
{
    Maker maker = {.board = board, .random = random, .first = first};
    while (!board->laid && maker.work <= MAX_DEAL_WORK) {
        board_lay(board, random, FIRST_OPEN, first);
        if (!make_solvable(&maker))
            remove_all_mines(board);
    }
    *work += maker.work;
    return board->laid;
}
