/* A lesson is one step of a review: the board before a guess, and what could have been known. */
#ifndef SCREENS_LESSON_H
#define SCREENS_LESSON_H

#include "../game/review.h"
#include "grid.h"
#include "reasons.h"

typedef struct {
    Board board; /* before the move */
    Picture picture;
    Phrase cause; /* the wrong flag that made a chord hit a mine, or "" */
    Phrase move;  /* the move's number, its cell and its risk */
    Reasons reasons;
    Argument why_mine, why_safe; /* kept so that the next lesson does not repeat them */
} Lesson;

/* Makes the lesson for guess number `index` of the review. Make them in order, from 0.
 * Returns false if memory runs out. */
bool lesson_make(Lesson *lesson, Review *review, int index, Solver *solver, Language language);

/* Prints the board and the move, but does not end the line. The reasons come next. */
void lesson_print_top(const Lesson *lesson, Console *console);
int lesson_top_lines(const Lesson *lesson, const Console *console); /* in typed play */

#endif
