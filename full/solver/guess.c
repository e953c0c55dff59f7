/* The cell with the lowest risk is often a poor guess: it may reveal nothing, so that another guess
 * must follow. So each cell with nearly the lowest risk is examined, with every number that it
 * could show. The one most likely to survive both this move and the next is chosen. */
#include "guess.h"

#include "endgame.h"
#include "fifty.h"
#include "outlook.h"

#include <string.h>

/* These were chosen by playing expert games; docs/solver.md has the win rates. */
enum {
    MAX_TRIED = 40,
    NEARLY_EQUAL = CERTAIN / 10, /* the extra risk that a tried cell may have */
    SAME_RANK = 2,               /* cells whose ranks are this close are taken to be alike */
    ROUNDING = 10,               /* a difference this small is only a rounding error */
    MAX_GUESS_WORK = 3000000
};

typedef struct {
    Cell cell;
    long long rank; /* the lower, the sooner it is tried */
} Candidate;

/* A corner has the fewest neighbours, so it is the likeliest zero. Where the rule promises a zero
 * anyway, a cell further in opens more. */
Cell guess_first(int rows, int cols, FirstRule rule)
{
    if (rule != FIRST_OPEN)
        return (Cell){1, 1};
    return (Cell){rows > 7 ? 4 : (rows + 1) / 2, cols > 7 ? 4 : (cols + 1) / 2};
}

/* Low risk comes first, helped a little by the rough chance that all the cells around are safe. */
static Candidate candidate(const Clues *clues, const Odds *odds, Cell cell, int risk)
{
    long long all_safe = CERTAIN;
    for (int r = cell.row - 1; r <= cell.row + 1; r++)
        for (int c = cell.col - 1; c <= cell.col + 1; c++)
            if (clues->at[r][c].value == CLOSED)
                all_safe = all_safe * (CERTAIN - odds->risk[r][c]) / CERTAIN;
    return (Candidate){cell, risk - all_safe / 8};
}

/* Puts a cell in its place in the list, and returns the new count. Most of a board's cells are
 * alike, and one of each kind is enough. */
static int add_candidate(Candidate list[MAX_TRIED + 1], int count, Candidate added)
{
    int place = 0;
    while (place < count && list[place].rank < added.rank - SAME_RANK)
        place++;
    if (place < count && list[place].rank <= added.rank + SAME_RANK)
        return count;
    memmove(&list[place + 1], &list[place], (size_t)(count - place) * sizeof list[0]);
    list[place] = added;
    return count < MAX_TRIED ? count + 1 : count;
}

/* Lists the cells that are worth trying, the likeliest first, and returns how many there are. */
static int shortlist(const Clues *clues, const Odds *odds, const Credit *credit,
                     Candidate list[MAX_TRIED + 1])
{
    int count = 0;
    for (int row = 1; row <= clues->rows; row++) {
        for (int col = 1; col <= clues->cols; col++) {
            const int risk = odds->risk[row][col] - credit->at[row][col];
            if (clues->at[row][col].value == CLOSED && risk <= odds->lowest + NEARLY_EQUAL)
                count = add_candidate(list, count, candidate(clues, odds, (Cell){row, col}, risk));
        }
    }
    return count;
}

/* The chance of surviving this cell and the move after it. It gives up early, with a score
 * that is too low, once it cannot beat `to_beat`. */
static long long score(Counter *counter, Clues *clues, const Odds *odds, Odds *next, Cell cell,
                       long long to_beat)
{
    const Spot spot = clues->at[cell.row][cell.col];
    const long long survival = CERTAIN - odds->risk[cell.row][cell.col];
    long long untried = survival;
    long long sum = 0;
    for (int number = spot.found; number <= spot.found + spot.closed; number++) {
        if (untried <= ROUNDING || sum + untried * BEST_OUTLOOK / CERTAIN <= to_beat)
            break;
        clues_set(clues, cell, (char)(ZERO + number));
        odds_count(counter, clues, WITH_TOTAL, next);
        if (!next->exact)
            break;
        const long long chance = odds_chance(next->layouts, odds->layouts);
        if (chance >= survival - ROUNDING)
            break; /* it can show only this number, so it teaches nothing */
        untried -= chance;
        if (chance > 0)
            sum += chance * outlook(clues, next) / CERTAIN;
    }
    clues_set(clues, cell, CLOSED);
    return sum;
}

Cell guess_best(Counter *counter, Clues *clues, const Odds *odds, Odds *scratch)
{
    Cell best = {1, 1};
    const bool few = odds->layouts.power == 0 && odds->layouts.value < ENDGAME_LAYOUTS + 0.5;
    if (odds->exact && few && endgame_best(clues, &best))
        return best;

    Credit credit;
    Candidate list[MAX_TRIED + 1] = {{best, 0}};
    fifty_credit(counter, clues, odds, counter->work + MAX_GUESS_WORK, &credit);
    const int count = shortlist(clues, odds, &credit, list);
    const long long work_limit = counter->work + MAX_GUESS_WORK;
    long long best_score = 0;
    best = list[0].cell;
    for (int i = 0; i < count && odds->exact && counter->work < work_limit; i++) {
        /* With its credit, a cell counts as this much safer than it is. */
        const Cell cell = list[i].cell;
        const long long safety = CERTAIN - odds->risk[cell.row][cell.col];
        const long long credited = safety + credit.at[cell.row][cell.col];
        const long long to_beat = best_score * safety / credited;
        const long long tried = score(counter, clues, odds, scratch, cell, to_beat);
        if (tried > to_beat + ROUNDING) {
            best_score = tried * credited / safety;
            best = cell;
        }
    }
    return best;
}
