/* First list every layout that fits. Opening a cell loses the layouts with a mine there, and sorts
 * the rest into groups by the number that it shows. Each group is the same puzzle, only smaller. */
#include "endgame.h"

enum { MAX_CELLS = 48, MAX_ENDGAME_WORK = 200000 };

typedef struct {
    Clues *clues;
    long work;
    int cell_count, layout_count;
    Cell cells[MAX_CELLS];                  /* the CLOSED cells */
    char hides[ENDGAME_LAYOUTS][MAX_CELLS]; /* for each layout: MINE or a number, for each cell */
} Endgame;

/* Some of the layouts, by their places in hides[]. */
typedef struct {
    int count;
    short layouts[ENDGAME_LAYOUTS];
} Group;

/* Can the mine total, and the numbers around a cell, still be satisfied? */
static bool fits(const Clues *clues, Cell cell)
{
    for (int r = cell.row - 1; r <= cell.row + 1; r++) {
        for (int c = cell.col - 1; c <= cell.col + 1; c++) {
            const int need = clues_need(clues, (Cell){r, c});
            if (is_number(clues->at[r][c].value) && (need < 0 || need > clues->at[r][c].closed))
                return false;
        }
    }
    return clues->found <= clues->mines && clues->found + clues->closed >= clues->mines;
}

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
        if (fits(end->clues, end->cells[i]))
            list_layouts(end, i + 1);
    }
    clues_set(end->clues, end->cells[i], CLOSED);
}

static int best_play(Endgame *end, const Group *group, int *best_cell);

/* How many of the group's layouts are won by opening this cell and then playing perfectly. */
static int wins_after(Endgame *end, const Group *group, int cell)
{
    int wins = 0;
    for (int number = ZERO; number <= ZERO + 8; number++) {
        Group part;
        part.count = 0;
        for (int i = 0; i < group->count; i++)
            if (end->hides[group->layouts[i]][cell] == number)
                part.layouts[part.count++] = group->layouts[i];
        int next = 0;
        wins += part.count <= 1 ? part.count : best_play(end, &part, &next);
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
        const int wins = wins_after(end, group, cell);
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
