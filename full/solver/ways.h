/* Counting the ways to put mines on one piece of the frontier.
 *
 * Go along the piece and decide each cell: safe or mine. Trying every choice would take for ever,
 * but the cells still to come care only about how many mines each begun number has been given. All
 * the choices that agree on that are merged into one Node, so each cell has a small layer of nodes,
 * and an arrangement of mines is a path through the layers. Paths are easy to count. */
#ifndef WAYS_H
#define WAYS_H

#include "big.h"
#include "frontier.h"

/* A count for each number of mines from `low` to `high`. Read it with series_at(). */
typedef struct {
    int low, high;
    int start; /* where the counts are in Ways.counts */
} Series;

/* The mines given so far to the number in each slot, at four bits each. Packed like this, two nodes
 * are quick to compare, which is most of the counting. */
enum { SLOTS_PER_WORD = SLOTS / 2 };
typedef struct {
    uint64_t words[2];
} Given;

typedef struct {
    Given given;
    int next[2];   /* where "safe" and "mine" lead; -1 if they contradict a number */
    Series series; /* the paths that lead here, by the mines on them */
} Node;

typedef struct {
    int first, end; /* nodes[first] to nodes[end - 1] */
} Layer;

enum { MAX_LAYER = 1 << 15 };

typedef struct {
    Node *nodes;
    Big *counts;
    int node_count, node_capacity;
    int count_count, count_capacity;
    Layer layers[ROWS * COLS]; /* the nodes just before each frontier cell */
    int table[4 * MAX_LAYER];  /* a hash table of the layer being made */
} Ways;

/* For one cell, the layouts that leave it safe and those that put a mine on it. */
typedef struct {
    Big safe, mine;
} Split;

static inline Big *series_at(const Ways *ways, Series series, int mines)
{
    return &ways->counts[series.start + mines - series.low];
}

void ways_reset(Ways *ways);
void ways_free(Ways *ways);
bool ways_new_series(Ways *ways, Series *series);
bool ways_forward(Ways *ways, const Frontier *frontier, Piece piece, int *last_node);
Split ways_backward(Ways *ways, int cell_index);

#endif
