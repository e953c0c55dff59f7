/* Building an argument. It must prove every mine that it uses, except those that are assumed. Mines
 * are proved step by step, with the simpler rule first, until some step reaches the goal. If
 * several do, the one that needs the fewest earlier steps is chosen. */
#include "argument.h"

#include <string.h>

/* The steps that an argument depends on, earliest first. */
typedef struct {
    int count;
    int steps[MAX_STEPS];
    bool shortened;
} Support;

/* The best step to the goal found so far. */
typedef struct {
    int cost; /* 0 if there is none yet */
    Step step;
    Support support;
} Best;

/* Lists the cells around a number as they stood before step `when`: the mines already proved, and
 * the cells still in doubt. */
static void list_neighbours(const Clues *clues, const Proof *proof, Cell number, int when,
                            Fact *fact)
{
    fact->given.count = fact->cells.count = 0;
    for (int r = number.row - 1; r <= number.row + 1; r++) {
        for (int c = number.col - 1; c <= number.col + 1; c++) {
            const char value = clues->at[r][c].value;
            Near *list =
                value == MINE && proof->step_for[r][c] < when ? &fact->given : &fact->cells;
            if (value == MINE || value == CLOSED)
                list->cells[list->count++] = (Cell){r, c};
        }
    }
}

/* Adds the steps that proved a number's mines before step `when`. */
static void add_supporting_steps(const Clues *clues, const Proof *proof, Cell number, int when,
                                 Support *support)
{
    Fact fact;
    list_neighbours(clues, proof, number, when, &fact);
    for (int i = 0; i < fact.given.count; i++) {
        const int step = proof->step_for[fact.given.cells[i].row][fact.given.cells[i].col];
        int at = 0;
        while (at < support->count && support->steps[at] < step)
            at++;
        if (step < 0 || (at < support->count && support->steps[at] == step))
            continue;
        if (support->count == MAX_STEPS) {
            support->shortened = true;
            return;
        }
        memmove(&support->steps[at + 1], &support->steps[at],
                (size_t)(support->count - at) * sizeof support->steps[0]);
        support->steps[at] = step;
        support->count++;
        if (proof->steps[step].rule == TWO_NUMBERS) { /* a filled number needs no other step */
            add_supporting_steps(clues, proof, proof->steps[step].a, step, support);
            add_supporting_steps(clues, proof, proof->steps[step].b, step, support);
        }
    }
}

void assume_mine(Clues *clues, Proof *proof, Cell cell)
{
    clues_set(clues, cell, MINE);
    proof->step_for[cell.row][cell.col] = -1;
}

void argue(Argument *argument, Claim claim, Cell cell, int count)
{
    argument->facts[argument->count++] = (Fact){.claim = claim, .a = cell, .count = count};
}

static Fact needs(const Clues *clues, const Proof *proof, Cell number, int when)
{
    Fact fact = {.claim = FACT_NEEDS, .a = number};
    list_neighbours(clues, proof, number, when, &fact);
    fact.count = clues_value(clues, number) - ZERO - fact.given.count;
    if (fact.count == 0)
        fact.claim = FACT_SATISFIED;
    return fact;
}

/* Adds the facts that make up one step, which was or would be step number `when`. */
static void add_step(const Clues *clues, const Proof *proof, const Step *step, int when,
                     Argument *argument)
{
    const bool safe = step->safe.count > 0;
    Fact fact = needs(clues, proof, step->a, step->rule == ONE_NUMBER && !safe ? -1 : when);
    if (step->rule == ONE_NUMBER && !safe) {
        fact.claim = FACT_FILLED;
    } else if (step->rule == TWO_NUMBERS) {
        const Near all = fact.cells;
        argument->facts[argument->count++] = fact;
        argument->facts[argument->count++] = needs(clues, proof, step->b, when);
        fact.claim = safe ? FACT_SHARED_SAFE : FACT_SHARED_MINES;
        fact.b = step->b;
        fact.cells = safe ? step->safe : step->mines;
        fact.given.count = 0;
        for (int i = 0; i < all.count; i++)
            if (touches(all.cells[i], step->b))
                fact.given.cells[fact.given.count++] = all.cells[i];
    }
    argument->facts[argument->count++] = fact;
}

/* Does a later step of the support name all the mines that this filled number would? */
static bool is_said_later(const Clues *clues, const Proof *proof, const Support *support, int i)
{
    const Step *step = &proof->steps[support->steps[i]];
    Near mines;
    clues_near(clues, step->a, MINE, &mines);
    for (int later = i + 1; later < support->count; later++) {
        const Step *other = &proof->steps[support->steps[later]];
        int shared = 0;
        while (shared < mines.count && touches(mines.cells[shared], other->a))
            shared++;
        if (other->rule == ONE_NUMBER && shared == mines.count)
            return true;
    }
    return false;
}

static void add_support(const Clues *clues, const Proof *proof, const Support *support,
                        Argument *argument)
{
    argument->shortened = support->shortened;
    for (int i = 0; i < support->count; i++)
        if (!is_said_later(clues, proof, support, i))
            add_step(clues, proof, &proof->steps[support->steps[i]], support->steps[i], argument);
}

void argue_numbers(const Clues *clues, const Proof *proof, const Cell *numbers, int count,
                   bool with_steps, Argument *argument)
{
    Support support = {0};
    for (int i = 0; i < count && with_steps; i++)
        add_supporting_steps(clues, proof, numbers[i], proof->count, &support);
    add_support(clues, proof, &support, argument);
    for (int i = 0; i < count; i++)
        argument->facts[argument->count++] = needs(clues, proof, numbers[i], proof->count);
}

/* Keeps a step that reaches the goal, if its explanation is the shortest so far. */
static void keep_if_shortest(const Clues *clues, const Proof *proof, const Step *step, Best *best)
{
    Support support = {0};
    /* A filled number needs no other step. */
    if (step->rule == TWO_NUMBERS || step->safe.count > 0) {
        add_supporting_steps(clues, proof, step->a, proof->count, &support);
        add_supporting_steps(clues, proof, step->b, proof->count, &support);
    }
    int cost = support.shortened ? MAX_FACTS : 1;
    for (int i = 0; i < support.count; i++)
        cost += proof->steps[support.steps[i]].rule == ONE_NUMBER ? 1 : 3;
    if (best->cost == 0 || cost < best->cost)
        *best = (Best){cost, *step, support};
}

static bool reaches_goal(const Step *step, const Argument *goal)
{
    for (int i = 0; goal->is_mine && i < step->mines.count; i++)
        if (same_cell(step->mines.cells[i], goal->cell))
            return true;
    return step->safe.count > 0;
}

/* With `best`, it looks only at steps that reach the goal. With NULL, it applies the other steps
 * that prove mines. */
static void consider(Clues *clues, Proof *proof, Step *step, const Argument *goal, Best *best)
{
    if (goal->is_mine) /* then only the step's mines are of use */
        step->safe.count = 0;
    const bool reaches = reaches_goal(step, goal);
    if (best != NULL && reaches)
        keep_if_shortest(clues, proof, step, best);
    if (best != NULL || reaches || step->mines.count == 0)
        return;
    for (int i = 0; i < step->mines.count; i++)
        proof->step_for[step->mines.cells[i].row][step->mines.cells[i].col] = proof->count;
    proof->steps[proof->count++] = *step;
    deduce_apply(clues, step);
}

/* Considers every step that a rule allows, all over the board. */
static void sweep(Clues *clues, Proof *proof, Rule rule, const Argument *goal, Best *best)
{
    for (int row = 1; row <= clues->rows; row++) {
        for (int col = 1; col <= clues->cols; col++) {
            const Cell a = {row, col};
            Cell partners[MAX_PARTNERS];
            Step step;
            if (!clues_live(clues, a))
                continue;
            if (rule == ONE_NUMBER && deduce_one(clues, a, &step))
                consider(clues, proof, &step, goal, best);
            const int count = rule == TWO_NUMBERS ? deduce_partners(clues, a, partners) : 0;
            for (int i = 0; i < count; i++)
                if (deduce_two(clues, a, partners[i], &step))
                    consider(clues, proof, &step, goal, best);
        }
    }
}

bool argue_by_rules(Clues *clues, Proof *proof, Argument *argument)
{
    Best best = {0};
    proof->count = 0;
    sweep(clues, proof, ONE_NUMBER, argument, NULL);
    for (;;) {
        sweep(clues, proof, ONE_NUMBER, argument, &best);
        if (best.cost == 0)
            sweep(clues, proof, TWO_NUMBERS, argument, &best);
        if (best.cost > 0)
            break;
        const int steps = proof->count;
        sweep(clues, proof, TWO_NUMBERS, argument, NULL);
        if (proof->count == steps)
            return false;
    }
    if (!argument->is_mine)
        argument->cell = best.step.safe.cells[0];
    add_support(clues, proof, &best.support, argument);
    add_step(clues, proof, &best.step, proof->count, argument);
    return true;
}
