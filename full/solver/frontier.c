/* Cutting the frontier into pieces, and putting the cells of each in order. */
#include "frontier.h"

#include <string.h>

/* mark[][] holds one of these or, for a begun number, its slot. */
enum { NOT_SEEN = -1, DONE = -2 };

/* The piece that is being put in order. */
typedef struct {
    Frontier *frontier;
    const Clues *clues;
    int numbers_left;   /* how many more numbers it may take */
    int slots;          /* no slot from this one on has been used */
    Cell number[SLOTS]; /* the number in each slot ... */
    int left[SLOTS];    /* ... and its cells not yet in the order; 0 is a free slot */
} Walk;

/* Gives a number a slot or, if there is none to give, leaves it out. */
static void begin_number(Walk *walk, Cell number)
{
    int slot = 0;
    while (slot < walk->slots && walk->left[slot] > 0)
        slot++;
    if (slot == SLOTS || walk->numbers_left == 0) {
        walk->frontier->mark[number.row][number.col] = DONE;
        walk->frontier->complete = false;
        return;
    }
    if (slot == walk->slots)
        walk->slots++;
    walk->numbers_left--;
    walk->number[slot] = number;
    walk->left[slot] = walk->clues->at[number.row][number.col].closed;
    walk->frontier->mark[number.row][number.col] = (signed char)slot;
}

static void link_to(Walk *walk, FrontierCell *added, Cell number)
{
    const signed char *mark = &walk->frontier->mark[number.row][number.col];
    if (*mark == NOT_SEEN)
        begin_number(walk, number);
    if (*mark == DONE)
        return;
    const uint8_t slot = (uint8_t)*mark;
    walk->left[slot]--;
    added->link[added->links++] =
        (Link){slot, (uint8_t)clues_need(walk->clues, number), (uint8_t)walk->left[slot]};
}

static void add_cell(Walk *walk, Cell cell)
{
    FrontierCell *added = &walk->frontier->cells[walk->frontier->cell_count++];
    walk->frontier->mark[cell.row][cell.col] = DONE;
    added->cell = cell;
    added->links = 0;
    for (int r = cell.row - 1; r <= cell.row + 1; r++)
        for (int c = cell.col - 1; c <= cell.col + 1; c++)
            if (is_number(walk->clues->at[r][c].value))
                link_to(walk, added, (Cell){r, c});
}

/* The slot of the begun number with the fewest cells left, or -1. Finishing that number first keeps
 * few numbers begun at a time. Counting gets much slower with each extra one. */
static int next_slot(const Walk *walk)
{
    int best = -1;
    for (int slot = 0; slot < walk->slots; slot++)
        if (walk->left[slot] > 0 && (best < 0 || walk->left[slot] < walk->left[best]))
            best = slot;
    return best;
}

static void add_piece(Frontier *frontier, const Clues *clues, Cell start, int max_numbers)
{
    Walk walk = {.frontier = frontier, .clues = clues, .numbers_left = max_numbers};
    Piece piece = {.first = frontier->cell_count};
    begin_number(&walk, start);
    for (int slot = next_slot(&walk); slot >= 0; slot = next_slot(&walk)) {
        const Cell number = walk.number[slot];
        for (int r = number.row - 1; r <= number.row + 1; r++)
            for (int c = number.col - 1; c <= number.col + 1; c++)
                if (clues->at[r][c].value == CLOSED && frontier->mark[r][c] == NOT_SEEN)
                    add_cell(&walk, (Cell){r, c});
    }
    piece.end = frontier->cell_count;
    frontier->pieces[frontier->piece_count++] = piece;
}

void frontier_find(Frontier *frontier, const Clues *clues, int max_numbers)
{
    frontier->complete = true;
    frontier->cell_count = frontier->piece_count = 0;
    memset(frontier->mark, NOT_SEEN, (size_t)(clues->rows + 1) * sizeof frontier->mark[0]);
    for (int row = 1; row <= clues->rows; row++)
        for (int col = 1; col <= clues->cols; col++)
            if (clues_live(clues, (Cell){row, col}) && frontier->mark[row][col] == NOT_SEEN)
                add_piece(frontier, clues, (Cell){row, col}, max_numbers);
}
