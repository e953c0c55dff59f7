/* Counting the arrangements of mines on one piece of the frontier. ways.h has the method. */
#include "ways.h"

#include "../grow.h"

#include <stdlib.h>
#include <string.h>

/* The work limit. Nodes and counts are what take time and memory: about 70 MB. */
enum { MAX_NODES = 500000, MAX_COUNTS = 3000000 };

void ways_reset(Ways *ways)
{
    ways->node_count = ways->count_count = 0;
}

void ways_free(Ways *ways)
{
    free(ways->nodes);
    free(ways->counts);
}

/* Gives a series whose `low` and `high` are set its counts, all zero. False past the work limit. */
bool ways_new_series(Ways *ways, Series *series)
{
    const int end = ways->count_count + series->high - series->low + 1;
    if (end > MAX_COUNTS)
        return false;
    Big *counts = grow(ways->counts, &ways->count_capacity, end, sizeof *counts);
    if (counts == NULL)
        return false;
    ways->counts = counts;
    series->start = ways->count_count;
    memset(&counts[series->start], 0, (size_t)(end - series->start) * sizeof *counts);
    ways->count_count = end;
    return true;
}

static bool reserve_nodes(Ways *ways, int more)
{
    if (ways->node_count + more > MAX_NODES)
        return false;
    Node *nodes = grow(ways->nodes, &ways->node_capacity, ways->node_count + more, sizeof *nodes);
    if (nodes != NULL)
        ways->nodes = nodes;
    return nodes != NULL;
}

/* Gives the cell's numbers `mine` (0 or 1) more. False if one gets too many, or too few. */
static bool decide(Given *given, const FrontierCell *cell, int mine)
{
    for (int i = 0; i < cell->links; i++) {
        const Link link = cell->link[i];
        uint64_t *word = &given->words[link.slot / SLOTS_PER_WORD];
        const int shift = 4 * (link.slot % SLOTS_PER_WORD);
        const int mines = (int)((*word >> shift) % 16) + mine;
        if (mines > link.need || mines + link.left < link.need)
            return false;
        *word += (uint64_t)mine << shift;
        if (link.left == 0) /* finished: forget it */
            *word -= (uint64_t)mines << shift;
    }
    return true;
}

/* Adds a node to the layer being made, or merges it into its equal. Returns where it now is. */
static int add_or_merge(Ways *ways, unsigned table_size, const Given *given, int low, int high)
{
    const uint64_t hash = (given->words[0] + 3 * given->words[1]) * 0x9E3779B97F4A7C15U;
    unsigned at = (unsigned)(hash >> 40) & (table_size - 1);
    for (; ways->table[at] >= 0; at = (at + 1) & (table_size - 1)) {
        Node *equal = &ways->nodes[ways->table[at]];
        if (equal->given.words[0] != given->words[0] || equal->given.words[1] != given->words[1])
            continue;
        if (low < equal->series.low)
            equal->series.low = low;
        if (high > equal->series.high)
            equal->series.high = high;
        return ways->table[at];
    }
    ways->table[at] = ways->node_count;
    ways->nodes[ways->node_count] =
        (Node){.given = {{given->words[0], given->words[1]}}, .series = {low, high, 0}};
    return ways->node_count++;
}

/* Makes the layer that follows `layer` when one more cell is decided. */
static bool make_next_layer(Ways *ways, Layer layer, const FrontierCell *cell)
{
    const int size = layer.end - layer.first;
    if (size > MAX_LAYER || !reserve_nodes(ways, 2 * size))
        return false;
    unsigned table_size = 8; /* a power of two, so that & does the work of the slower % */
    while (table_size < 4 * (unsigned)size)
        table_size *= 2;
    memset(ways->table, -1, table_size * sizeof ways->table[0]);
    for (int i = layer.first; i < layer.end; i++) {
        for (int mine = 0; mine <= 1; mine++) {
            Node *node = &ways->nodes[i];
            Given given = node->given;
            node->next[mine] = -1;
            if (decide(&given, cell, mine))
                node->next[mine] = add_or_merge(ways, table_size, &given, node->series.low + mine,
                                                node->series.high + mine);
        }
    }
    for (int i = layer.end; i < ways->node_count; i++)
        if (!ways_new_series(ways, &ways->nodes[i].series))
            return false;
    return true;
}

/* Each path to a node is, one step longer, a path to the nodes that it leads to. */
static void extend_paths(Ways *ways, const Node *node)
{
    for (int mine = 0; mine <= 1; mine++) {
        if (node->next[mine] < 0)
            continue;
        const Series next = ways->nodes[node->next[mine]].series;
        for (int k = node->series.low; k <= node->series.high; k++) {
            Big *sum = series_at(ways, next, k + mine);
            *sum = big_add(*sum, *series_at(ways, node->series, k));
        }
    }
}

/* Counts a piece's arrangements; false past the work limit. All paths end in `last_node`, whose
 * series is the answer. It is -1 if no arrangement fits. */
bool ways_forward(Ways *ways, const Frontier *frontier, Piece piece, int *last_node)
{
    Node start = {.series = {0, 0, 0}};
    if (!reserve_nodes(ways, 1) || !ways_new_series(ways, &start.series))
        return false;
    *series_at(ways, start.series, 0) = big(1, 0);
    Layer layer = {ways->node_count, ways->node_count + 1};
    ways->nodes[ways->node_count++] = start;
    for (int i = piece.first; i < piece.end; i++) {
        ways->layers[i] = layer;
        if (!make_next_layer(ways, layer, &frontier->cells[i]))
            return false;
        for (int n = layer.first; n < layer.end; n++)
            extend_paths(ways, &ways->nodes[n]);
        layer = (Layer){layer.end, ways->node_count};
    }
    *last_node = layer.first < layer.end ? layer.first : -1;
    return true;
}

/* The way back, one cell at a time from the last. The nodes after this cell must by now hold the
 * ways to finish the whole board from there, and those before it are turned into the same.
 * Ways to reach a step, times ways to finish after it, are the layouts that take that step. */
Split ways_backward(Ways *ways, int cell_index)
{
    const Layer layer = ways->layers[cell_index];
    Big layouts[2] = {{0, 0}, {0, 0}};
    for (int n = layer.first; n < layer.end; n++) {
        const Node *node = &ways->nodes[n];
        for (int k = node->series.low; k <= node->series.high; k++) {
            Big *count = series_at(ways, node->series, k);
            Big finishes = {0, 0};
            for (int mine = 0; mine <= 1; mine++) {
                if (node->next[mine] < 0)
                    continue;
                const Big after = *series_at(ways, ways->nodes[node->next[mine]].series, k + mine);
                layouts[mine] = big_add(layouts[mine], big_times(*count, after));
                finishes = big_add(finishes, after);
            }
            *count = finishes;
        }
    }
    return (Split){layouts[0], layouts[1]};
}
