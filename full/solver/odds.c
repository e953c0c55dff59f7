/* The interior is the closed cells that touch no number. The pieces of the frontier (ways.c) and
 * the interior depend on each other only through the total number of mines. This file combines
 * their counts: forward over the pieces, then the interior, and then back over the pieces. */
#include "odds.h"

#include <stddef.h>

/* part / whole, in billionths. A chance such as 1/1024 lies exactly half-way between two
 * billionths, so compilers could round it differently. Adding 0.50137, not 0.5, avoids that. */
int odds_chance(Big part, Big whole)
{
    return (int)(big_share(part, whole) * CERTAIN + 0.50137);
}

static int risk_of(Split split)
{
    if (big_is_zero(split.mine))
        return 0;
    if (big_is_zero(split.safe))
        return CERTAIN;
    const int risk = odds_chance(split.mine, big_add(split.safe, split.mine));
    if (risk < 1)
        return 1;
    return risk < CERTAIN ? risk : CERTAIN - 1;
}

/* sum += a * b */
static void add_product(Big *sum, const Big *a, const Big *b)
{
    *sum = big_add(*sum, big_times(*a, *b));
}

/* Makes before[p + 1] from before[p] and piece p. */
static bool join_piece(Counter *counter, int p)
{
    Ways *ways = &counter->ways;
    const Series before = counter->before[p];
    const Series piece = ways->nodes[counter->last_node[p]].series;
    Series *after = &counter->before[p + 1];
    *after = (Series){before.low + piece.low, before.high + piece.high, 0};
    if (!ways_new_series(ways, after))
        return false;
    for (int k = before.low; k <= before.high; k++)
        for (int j = piece.low; j <= piece.high; j++)
            add_product(series_at(ways, *after, k + j), series_at(ways, before, k),
                        series_at(ways, piece, j));
    return true;
}

/* The way back over piece p. before[p + 1] holds the ways to finish the board by now. before[p] is
 * turned into the same, and the piece's last node into the ways to fill everything else. */
static bool unjoin_piece(Counter *counter, int p)
{
    Ways *ways = &counter->ways;
    const Series before = counter->before[p];
    Series *others = &ways->nodes[counter->last_node[p]].series;
    const Series piece = *others;
    if (!ways_new_series(ways, others))
        return false;
    for (int k = before.low; k <= before.high; k++) {
        Big finishes = {0, 0};
        for (int j = piece.low; j <= piece.high; j++) {
            const Big *after = series_at(ways, counter->before[p + 1], k + j);
            add_product(series_at(ways, *others, j), series_at(ways, before, k), after);
            add_product(&finishes, series_at(ways, piece, j), after);
        }
        *series_at(ways, before, k) = finishes;
    }
    return true;
}

/* Whatever mines the frontier leaves over go anywhere in the interior: n mines on `cells` cells, in
 * "cells choose n" ways. Turns the frontier's series into those ways to finish, and returns the
 * split for any one interior cell. */
static Split cross_interior(const Ways *ways, Series frontier, int cells, int mines,
                            TotalRule total)
{
    Split split = {{0, 0}, {0, 0}};
    Big choose = big(1, 0); /* cells choose `chosen` */
    int chosen = 0;
    for (int k = frontier.high; k >= frontier.low; k--) {
        const int n = mines - k;
        for (; chosen < n && chosen < cells; chosen++)
            choose = big_scale(choose, (double)(cells - chosen) / (chosen + 1));
        const Big finishes = total == WITHOUT_TOTAL ? big(1, 0) : n == chosen ? choose : big(0, 0);
        const Big layouts = big_times(*series_at(ways, frontier, k), finishes);
        double mined = cells > 0 ? (double)chosen / cells : 0;
        if (total == WITHOUT_TOTAL)
            mined = 0.5;
        split.mine = big_add(split.mine, big_scale(layouts, mined));
        split.safe = big_add(split.safe, big_scale(layouts, 1 - mined));
        *series_at(ways, frontier, k) = finishes;
    }
    return split;
}

/* Gives every CLOSED cell the same risk, and the proved cells theirs. */
static void fill(const Clues *clues, int risk, Odds *odds)
{
    for (int row = 1; row <= clues->rows; row++) {
        for (int col = 1; col <= clues->cols; col++) {
            const char value = clues->at[row][col].value;
            const int proved = value == MINE ? CERTAIN : 0;
            odds->risk[row][col] = value == CLOSED ? risk : proved;
        }
    }
}

static bool go_back(Counter *counter, Odds *odds)
{
    const Frontier *frontier = &counter->frontier;
    for (int p = frontier->piece_count - 1; p >= 0; p--) {
        if (!unjoin_piece(counter, p))
            return false;
        for (int i = frontier->pieces[p].end - 1; i >= frontier->pieces[p].first; i--) {
            const Cell cell = frontier->cells[i].cell;
            const int risk = risk_of(ways_backward(&counter->ways, i));
            odds->risk[cell.row][cell.col] = risk;
            if (risk < odds->lowest)
                odds->lowest = risk;
        }
    }
    return true;
}

/* Counts the frontier as it has been cut up; false past the work limit. Without `odds` it only goes
 * forward, which is enough to tell how many layouts there are. */
static bool count_layouts(Counter *counter, const Clues *clues, TotalRule total, Big *layouts,
                          Odds *odds)
{
    const Frontier *frontier = &counter->frontier;
    Ways *ways = &counter->ways;
    *layouts = big(0, 0);
    counter->before[0] = (Series){0, 0, 0};
    if (!ways_new_series(ways, &counter->before[0]))
        return false;
    *series_at(ways, counter->before[0], 0) = big(1, 0);
    for (int p = 0; p < frontier->piece_count; p++) {
        if (!ways_forward(ways, frontier, frontier->pieces[p], &counter->last_node[p]))
            return false;
        if (counter->last_node[p] < 0)
            return true;
        if (!join_piece(counter, p))
            return false;
    }
    const int interior = clues->closed - frontier->cell_count;
    const Split split = cross_interior(ways, counter->before[frontier->piece_count], interior,
                                       clues->mines - clues->found, total);
    *layouts = big_add(split.safe, split.mine);
    if (odds == NULL)
        return true;
    odds->lowest = interior > 0 ? risk_of(split) : CERTAIN;
    fill(clues, odds->lowest, odds);
    return go_back(counter, odds);
}

static bool cut_and_count(Counter *counter, const Clues *clues, int max_numbers, TotalRule total,
                          Big *layouts, Odds *odds)
{
    frontier_find(&counter->frontier, clues, max_numbers);
    ways_reset(&counter->ways);
    const bool done = count_layouts(counter, clues, total, layouts, odds);
    counter->work += counter->ways.node_count + counter->ways.count_count;
    return done;
}

Big odds_layouts(Counter *counter, const Clues *clues)
{
    Big layouts;
    const bool done = cut_and_count(counter, clues, ROWS * COLS, WITH_TOTAL, &layouts, NULL);
    return done && counter->frontier.complete ? layouts : big(0, 0);
}

/* If exact counting is too much work, some numbers are left out, which makes the pieces smaller.
 * Then more layouts fit, never fewer. So a cell that is safe in all of them is still certainly
 * safe. */
void odds_count(Counter *counter, const Clues *clues, TotalRule total, Odds *odds)
{
    static const int max_numbers[] = {ROWS * COLS, 60, 12, 1};
    for (size_t i = 0; i < sizeof max_numbers / sizeof max_numbers[0]; i++) {
        const bool done =
            cut_and_count(counter, clues, max_numbers[i], total, &odds->layouts, odds);
        odds->exact = done && counter->frontier.complete;
        if (done)
            return;
    }
    odds->layouts = big(1, 0); /* there is no memory to count in */
    odds->lowest = CERTAIN / 2;
    fill(clues, odds->lowest, odds);
}

int risk_in(int risk, int whole)
{
    const int parts = (int)(((long long)risk * whole + CERTAIN / 2) / CERTAIN);
    if (parts == 0 && risk > 0)
        return 1;
    return parts == whole && risk < CERTAIN ? whole - 1 : parts;
}

void odds_mark_proved(const Odds *odds, Clues *clues)
{
    for (int row = 1; row <= clues->rows; row++) {
        for (int col = 1; col <= clues->cols; col++) {
            const int risk = odds->risk[row][col];
            if (clues->at[row][col].value == CLOSED && (risk == 0 || risk == CERTAIN))
                clues_set(clues, (Cell){row, col}, risk == 0 ? SAFE : MINE);
        }
    }
}
