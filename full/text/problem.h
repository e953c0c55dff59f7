/* Saying what went wrong. */
#ifndef TEXT_PROBLEM_H
#define TEXT_PROBLEM_H

#include "language.h"

#include <stdbool.h>
#include <stdio.h>

typedef enum { STATUS_DONE = 0, STATUS_EXPECT_FAILED = 1, STATUS_ERROR = 2 } ExitStatus;

/* An error is worse than a failed `expect`. */
static inline ExitStatus worse_status(ExitStatus a, ExitStatus b)
{
    if (a == STATUS_ERROR || b == STATUS_DONE)
        return a;
    return b;
}

/* A function that fails writes the cause here. Its caller decides where to show it: under the
 * prompt, after FILE:LINE, in a bot's error line or in a grade's note. */
typedef struct {
    Language language;
    char cause[500];
} Problem;

/* Something to say about one line of a file. */
typedef struct {
    long line;   /* 0 for the file as a whole */
    Phrase what; /* "" if there is nothing to say */
} LineNote;

static inline bool has_note(const LineNote *note)
{
    return note->what.text[0] != '\0';
}

Phrase cause_of(const Problem *problem);
Phrase as_sentence(Language language, Phrase text); /* with a capital letter and a full stop */
Phrase with_line_number(Language language, const LineNote *note); /* "line 3: ..." */

/* The user's text, made safe to show: shortened, with no control or invisible characters. */
typedef struct {
    char text[200];
} Echo;

enum { MAX_NAME = 4200 }; /* enough for any file name that can be opened */

Echo echo(const char *word);
Echo echo_name(const char *path);                /* allows longer text than echo() */
void write_name(FILE *stream, const char *path); /* the same, but never shortened */

const char *file_name_advice(Language language, const char *path); /* about a ~ or a quote; or "" */

/* These always return false, so that a check can end with `return fail(...)`. */
bool fail(Problem *problem, const char *message, ...) PRINTF_LIKE(2);
bool fail_on(Problem *problem, const char *message, const char *word); /* echoes the word */
bool fail_to_read(Problem *problem);                                   /* for the reason in errno */
bool fail_with_errno(Problem *problem, const char *path);              /* the same, for writing */
bool fail_to_write(Problem *problem, const char *path, const char *why); /* `why` is a MESSAGE */

/* These print the program's name and the text to standard error. */
void print_error(const Problem *problem);
void print_remark(Phrase remark);

/* These print FILE:LINE: and the text to standard error. Line 0 is the file as a whole. */
void print_file_error(const char *path, long line, Phrase error);
void print_file_note(Language language, const char *path, long line, Phrase note);

#endif
