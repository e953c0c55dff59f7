/* First list every layout that fits. Opening a cell loses the layouts with a mine there, and sorts
 * the rest into groups by the number that it shows. Each group is the same puzzle, only smaller.
 * Many orders of play lead to the same group, so its answer is remembered. */
#include "endgame.h"

enum { MAX_CELLS = 64, MAX_ENDGAME_WORK = 1000000, MEMORIES = 4096 };

/* How many layouts of a group can be won. A newer group takes the place of an older. */
typedef struct {
    uint64_t key;
    int wins;
} Memory;

typedef struct {
    Clues *clues;
    long work;
    int cell_count, layout_count;
    Cell cells[MAX_CELLS];                  /* the CLOSED cells */
    char hides[ENDGAME_LAYOUTS][MAX_CELLS]; /* for each layout: MINE or a number, for each cell */
    Memory memories[MEMORIES];
} Endgame;

/* Some of the layouts, by their places in hides[]. */
typedef struct {
    int count;
    short layouts[ENDGAME_LAYOUTS];
} Group;

static void add_layout(Endgame *end)
{
    for (int i = 0; i < end->cell_count; i++) {
        const Spot *spot = &end->clues->at[end->cells[i].row][end->cells[i].col];
        end->hides[end->layout_count][i] = (char)(spot->value == MINE ? MINE : ZERO + spot->found);
    }
    end->layout_count++;
}

/* Tries both values for cell number `i` and for each one after it. */
static void list_layouts(Endgame *end, int i)
{
    end->work += 20;
    if (end->work > MAX_ENDGAME_WORK || end->layout_count == ENDGAME_LAYOUTS)
        return;
    if (i == end->cell_count) {
        add_layout(end);
        return;
    }
    for (int mine = 0; mine <= 1; mine++) {
        clues_set(end->clues, end->cells[i], mine ? MINE : SAFE);
        if (clues_fit(end->clues, end->cells[i]))
            list_layouts(end, i + 1);
    }
    clues_set(end->clues, end->cells[i], CLOSED);
}

static int best_play(Endgame *end, const Group *group, int *best_cell);

/* Two different groups almost never get the same key. */
static uint64_t key_of(const Group *group)
{
    uint64_t key = 0;
    for (int i = 0; i < group->count; i++)
        key = (key ^ (key >> 29) ^ (uint64_t)(group->layouts[i] + 1)) * 0x9E3779B97F4A7C15U;
    return key;
}

static int wins_in(Endgame *end, const Group *group)
{
    if (group->count <= 1)
        return group->count;
    const uint64_t key = key_of(group);
    Memory *memory = &end->memories[(key >> 40) % MEMORIES];
    if (memory->key != key) {
        int cell = 0;
        const int wins = best_play(end, group, &cell);
        *memory = (Memory){key, wins};
    }
    return memory->wins;
}

/* How many of the group's layouts are won by opening this cell, which is safe in `safe` of them,
 * and then playing perfectly. It gives up, with too low an answer, once that cannot be over
 * `to_beat`. */
static int wins_after(Endgame *end, const Group *group, int cell, int safe, int to_beat)
{
    int wins = 0;
    for (int number = ZERO; safe > 0 && wins + safe > to_beat; number++) {
        Group part;
        part.count = 0;
        for (int i = 0; i < group->count; i++)
            if (end->hides[group->layouts[i]][cell] == number)
                part.layouts[part.count++] = group->layouts[i];
        wins += wins_in(end, &part);
        safe -= part.count;
    }
    return wins;
}

/* In how many of the group's layouts is the cell safe? 0 also if it is the same in all of them:
 * then there is nothing to learn by opening it. */
static int useful_in(const Endgame *end, const Group *group, int cell)
{
    int safe = 0;
    bool differs = false;
    for (int i = 0; i < group->count; i++) {
        const char value = end->hides[group->layouts[i]][cell];
        safe += value != MINE;
        differs = differs || value != end->hides[group->layouts[0]][cell];
    }
    return differs ? safe : 0;
}

/* How many of the group's layouts perfect play wins, and the cell that it opens first. */
static int best_play(Endgame *end, const Group *group, int *best_cell)
{
    int safe[MAX_CELLS] = {0};
    int best = 0;
    end->work += (long)group->count * end->cell_count;
    for (int cell = 0; cell < end->cell_count; cell++)
        safe[cell] = useful_in(end, group, cell);
    while (end->work <= MAX_ENDGAME_WORK) {
        int cell = 0; /* the safest cell not yet tried */
        for (int other = 1; other < end->cell_count; other++)
            if (safe[other] > safe[cell])
                cell = other;
        if (safe[cell] <= best)
            break; /* a cell cannot win more layouts than it survives */
        const int wins = wins_after(end, group, cell, safe[cell], best);
        if (wins > best) {
            best = wins;
            *best_cell = cell;
        }
        if (safe[cell] == group->count)
            break; /* nothing beats a safe move */
        safe[cell] = 0;
    }
    return best;
}

bool endgame_best(Clues *clues, Cell *best)
{
    if (clues->closed > MAX_CELLS)
        return false;
    Endgame end = {.clues = clues};
    for (int row = 1; row <= clues->rows; row++)
        for (int col = 1; col <= clues->cols; col++)
            if (clues->at[row][col].value == CLOSED)
                end.cells[end.cell_count++] = (Cell){row, col};
    list_layouts(&end, 0);
    Group all = {.count = end.layout_count};
    for (int i = 0; i < all.count; i++)
        all.layouts[i] = (short)i;
    int cell = 0;
    best_play(&end, &all, &cell);
    *best = end.cells[cell];
    return end.work <= MAX_ENDGAME_WORK;
}
