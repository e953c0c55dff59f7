/* The two rules that people play by: what one number proves, and what two overlapping numbers
 * prove. Hints, odds and no-guess boards all start from these. */
#ifndef DEDUCE_H
#define DEDUCE_H

#include "clues.h"

/* One use of a rule. With TWO_NUMBERS, the cells that both numbers touch hold exactly as many
 * mines as `a` needs: so the rest of a's cells are safe, and the rest of b's are mines. */
typedef struct {
    Rule rule;
    Cell a, b; /* the numbers; with ONE_NUMBER they are the same */
    Near safe, mines;
} Step;

enum { MAX_PARTNERS = 24 };

bool deduce_one(const Clues *clues, Cell a, Step *step);
bool deduce_two(const Clues *clues, Cell a, Cell b, Step *step);
int deduce_partners(const Clues *clues, Cell a, Cell partners[MAX_PARTNERS]);
bool deduce_next(Clues *clues, Step *step);
void deduce_apply(Clues *clues, const Step *step);
void deduce_all(Clues *clues);

#endif
