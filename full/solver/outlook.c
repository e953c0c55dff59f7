/* The value of a position is 3/4 of the safety of its safest cell, plus 1/4 of that of the next
 * safest. The second cell matters because one good move is seldom enough. A "dead" cell can show
 * only one number, so it reveals nothing, and is skipped. Both ideas are David Hill's. */
#include "outlook.h"

#include "deduce.h"

static bool is_undecided(const Clues *clues, const Odds *odds, int row, int col)
{
    return clues->at[row][col].value == CLOSED && odds->risk[row][col] > 0 &&
           odds->risk[row][col] < CERTAIN;
}

/* The undecided cells around `of`, as one bit for each of the eight places around `cell`, which is
 * itself left out. It is 0 if any of them lies elsewhere. */
static unsigned undecided_around(const Clues *clues, const Odds *odds, Cell of, Cell cell)
{
    unsigned bits = 0;
    for (int r = of.row - 1; r <= of.row + 1; r++) {
        for (int c = of.col - 1; c <= of.col + 1; c++) {
            if (!is_undecided(clues, odds, r, c) || (r == cell.row && c == cell.col))
                continue;
            if (!touches((Cell){r, c}, cell))
                return 0;
            bits |= 1U << (3 * (r - cell.row + 1) + c - cell.col + 1);
        }
    }
    return bits;
}

/* A number fixes how many mines its undecided cells hold. If such sets, without overlap, make up
 * all the undecided cells around this one, then its own number is fixed too. */
static bool is_dead(const Clues *clues, const Odds *odds, Cell cell)
{
    Cell numbers[MAX_PARTNERS];
    unsigned uncovered = undecided_around(clues, odds, cell, cell);
    const int count = deduce_partners(clues, cell, numbers);
    for (int i = 0; i < count && uncovered != 0; i++) {
        const unsigned set = undecided_around(clues, odds, numbers[i], cell);
        if ((set & uncovered) == set)
            uncovered -= set;
    }
    return uncovered == 0;
}

int outlook(const Clues *clues, const Odds *odds)
{
    int least = CERTAIN;
    int second = CERTAIN;
    for (int row = 1; row <= clues->rows && second > 0; row++) {
        for (int col = 1; col <= clues->cols; col++) {
            const int risk = odds->risk[row][col];
            if (clues->at[row][col].value != CLOSED || risk >= second ||
                is_dead(clues, odds, (Cell){row, col}))
                continue;
            second = risk < least ? least : risk;
            least = risk < least ? risk : least;
        }
    }
    if (least == CERTAIN) /* only dead cells are left */
        least = odds->lowest < CERTAIN ? odds->lowest : 0;
    if (second == CERTAIN)
        second = least;
    return CERTAIN - least / 4 * 3 - second / 4 + (least == 0 ? SAFE_BONUS : 0);
}
