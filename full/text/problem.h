/* Telling the player something, and above all what went wrong. */
#ifndef TEXT_PROBLEM_H
#define TEXT_PROBLEM_H

#include "language.h"

#include <stdbool.h>

typedef enum { STATUS_DONE = 0, STATUS_EXPECT_FAILED = 1, STATUS_ERROR = 2 } ExitStatus;

/* A function that refuses something writes the cause here. Its caller knows where that belongs:
 * after the prompt, after FILE:LINE, or in a bot's error line. */
typedef struct {
    Language language;
    char cause[400];
} Problem;

/* Text from outside, made fit to show: cut short, and with no control character. */
typedef struct {
    char text[48];
} Echo;

/* Always returns false, so that a check can end with `return fail(...)`. */
bool fail(Problem *problem, const char *message, ...);
bool fail_on(Problem *problem, const char *message, const char *word); /* echoes the word */
bool fail_to_write(Problem *problem, const char *path, const char *why);
bool fail_with_errno(Problem *problem, const char *path);
const char *error_text(Language language, int error_number);
Echo echo(const char *outside);
int character_length(const char *bytes);

void say_problem(const Problem *problem);
void complain(const Problem *problem);

#endif
