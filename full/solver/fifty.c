/* Two closed cells side by side (a and b) may hold exactly one mine. Only the six outer cells (t)
 * could ever show which. If those are all mines, the player must make a 50/50 guess. The same is
 * true of a square with mines on one of its diagonals:
 *
 *     t . . t        t . . t
 *     t a b t        . a b .
 *     t . . t        . b a .
 *                    t . . t
 *
 * If a guess must be made anyway, it costs nothing to make it now. So that part of the cell's risk
 * is not counted: we call it credit. The idea is David Hill's. */
#include "fifty.h"

#include <string.h>

enum {
    WORTH_COUNTING = CERTAIN / 200, /* a block that is roughly less likely than this is left out */
    CREDIT_PERCENT = 85
};

/* Cells are given as steps down and right from the block's first. In the way that is counted, the
 * first half of the block's own cells are mines. */
typedef struct {
    int cell_count, outer_count;
    Cell cells[4], outer_cells[6];
} Block;

static const Block blocks[] = {
    {2, 6, {{0, 0}, {0, 1}}, {{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}},
    {2, 6, {{0, 0}, {1, 0}}, {{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}},
    {4, 4, {{0, 0}, {1, 1}, {0, 1}, {1, 0}}, {{-1, -1}, {-1, 2}, {2, -1}, {2, 2}}},
};

static Cell stepped(Cell from, Cell step)
{
    return (Cell){from.row + step.row, from.col + step.col};
}

/* A quick estimate that treats the cells as independent. 0 if the block cannot be a 50/50. */
static long long rough_chance(const Clues *clues, const Odds *odds, const Block *block, Cell first)
{
    long long least = CERTAIN;
    for (int i = 0; i < block->cell_count; i++) {
        const Cell cell = stepped(first, block->cells[i]);
        if (clues_value(clues, cell) != CLOSED)
            return 0;
        if (odds->risk[cell.row][cell.col] < least)
            least = odds->risk[cell.row][cell.col];
    }
    long long chance = block->cell_count == 4 ? 2 * least * least / CERTAIN : least;
    for (int i = 0; i < block->outer_count && chance >= WORTH_COUNTING; i++) {
        const Cell cell = stepped(first, block->outer_cells[i]);
        if (clues_value(clues, cell) != BORDER)
            chance = chance * odds->risk[cell.row][cell.col] / CERTAIN;
    }
    return chance;
}

/* The chance that all the outer cells are mines, and that the first half of the block's cells are
 * too. */
static int exact_chance(Counter *counter, Clues *clues, const Odds *odds, const Block *block,
                        Cell first)
{
    Cell supposed[8];
    int count = 0;
    bool fits = true;
    for (int i = 0; i < block->cell_count + block->outer_count; i++) {
        const bool own = i < block->cell_count;
        const Cell cell =
            stepped(first, own ? block->cells[i] : block->outer_cells[i - block->cell_count]);
        if (clues_value(clues, cell) != CLOSED)
            continue;
        clues_set(clues, cell, own && i >= block->cell_count / 2 ? SAFE : MINE);
        supposed[count++] = cell;
        fits = fits && clues_fit(clues, cell);
    }
    const int chance = fits ? odds_chance(odds_layouts(counter, clues), odds->layouts) : 0;
    while (count > 0)
        clues_set(clues, supposed[--count], CLOSED);
    return chance;
}

static void give_credit(const Odds *odds, const Block *block, Cell first, int chance,
                        Credit *credit)
{
    for (int i = 0; i < block->cell_count; i++) {
        const Cell cell = stepped(first, block->cells[i]);
        const int risk = odds->risk[cell.row][cell.col];
        const int most = risk < CERTAIN - risk ? risk : CERTAIN - risk;
        const int sum = credit->at[cell.row][cell.col] + chance / 100 * CREDIT_PERCENT;
        credit->at[cell.row][cell.col] = sum < most ? sum : most;
    }
}

void fifty_credit(Counter *counter, Clues *clues, const Odds *odds, long long work_limit,
                  Credit *credit)
{
    memset(credit->at, 0, (size_t)(clues->rows + 1) * sizeof credit->at[0]);
    for (int row = 1; row <= clues->rows && odds->exact; row++) {
        for (int col = 1; col <= clues->cols; col++) {
            const Cell first = {row, col};
            if (clues_value(clues, first) != CLOSED)
                continue;
            for (size_t i = 0; i < sizeof blocks / sizeof blocks[0]; i++)
                if (counter->work < work_limit &&
                    rough_chance(clues, odds, &blocks[i], first) >= WORTH_COUNTING)
                    give_credit(odds, &blocks[i], first,
                                exact_chance(counter, clues, odds, &blocks[i], first), credit);
        }
    }
}
