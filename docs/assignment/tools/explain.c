/* Part of the checker: says what is wrong in the case that the report shows. */
#include "checker.h"

enum { QUOTED_BYTES = 60 }; /* a longer line is cut short */

bool is_row(const char *symbols)
{
    return symbols[0] != '\0' && symbols[strspn(symbols, "*.0123456789FMX!")] == '\0';
}

bool is_result_word(const char *symbols)
{
    return strcmp(symbols, "won") == 0 || strcmp(symbols, "lost") == 0 ||
           strcmp(symbols, "playing") == 0;
}

/* Which row of the board is this line of the text? Lines such as "Off the board" are no rows. */
static int row_at_line(const char *text, int number)
{
    static Line line;
    int row = 0;
    for (; number > 0; number--) {
        text = next_line(text, &line);
        if (is_row(line.symbols))
            row++;
    }
    return row;
}

static void describe_cell(const Setup *setup, const Case *test, char *text)
{
    const Difference *at = &test->difference;
    int col = 0;
    while (at->wanted.symbols[col] == at->got.symbols[col])
        col++;
    const int got = (unsigned char)at->got.symbols[col];
    add(text, translate(setup, "row %d, column %d should be \"%c\", but it is \"%c\""),
        row_at_line(test->expected, at->number), col + 1, at->wanted.symbols[col],
        isprint(got) ? got : '?');
}

static void describe_difference(const Setup *setup, const Results *results, char *text)
{
    const Difference *at = &results->shown.difference;
    char wanted[STRING_SIZE], got[STRING_SIZE];
    const bool same_width = strlen(at->wanted.symbols) == strlen(at->got.symbols);
    printable(setup, at->wanted.text, QUOTED_BYTES, wanted);
    printable(setup, at->got.text, QUOTED_BYTES, got);
    if (got[0] == '\0' && at->number == 1)
        add(text, "%s", translate(setup, "the program printed nothing"));
    else if (got[0] == '\0')
        add(text, translate(setup, "the output ends too early: the line \"%s\" is missing"),
            wanted);
    else if (wanted[0] == '\0')
        add(text, translate(setup, "the output has an extra line at the end: \"%s\""), got);
    else if (is_row(at->wanted.symbols) && same_width && !is_result_word(at->got.symbols) &&
             strcmp(at->got.symbols, "Offtheboard") != 0 && !has_extra_output(results))
        describe_cell(setup, &results->shown, text);
    else
        add(text, translate(setup, "line %d should be \"%s\", but it is \"%s\""), at->number,
            wanted, got);
}

/* A game that ends at the wrong time also shows the wrong cells. So the last word comes first. */
static void explain_output(const Setup *setup, const Results *results, char *what, char *also)
{
    static Line wanted, got;
    find_last_line(results->shown.expected, &wanted);
    find_last_line(results->shown.output, &got);
    if (!is_result_word(got.symbols) || !is_result_word(wanted.symbols) ||
        strcmp(wanted.symbols, got.symbols) == 0) {
        describe_difference(setup, results, what);
        return;
    }
    add(what, translate(setup, "the last word should be \"%s\", but it is \"%s\""), wanted.symbols,
        got.symbols);
    if (!is_result_word(results->shown.difference.wanted.symbols))
        describe_difference(setup, results, also);
}

/* A sanitizer lists places such as "/home/ann/mine.c:12", and some of them are in libraries.
 * This adds the first place that is in the student's own folder. */
static void add_line_of_source(const Setup *setup, const char *errors, char *text)
{
    static Line line;
    char name[STRING_SIZE];
    while ((errors = next_line(errors, &line)) != NULL) {
        char *path = strstr(line.text, setup->source_folder);
        if (path == NULL || (path != line.text && path[-1] != ' '))
            continue;
        path += strlen(setup->source_folder);
        char *colon = strchr(path, ':');
        if (colon == NULL || !isdigit((unsigned char)colon[1]))
            continue;
        *colon = '\0';
        add(text, translate(setup, " (line %ld of %s)"), strtol(colon + 1, NULL, 10),
            printable(setup, name_of_file(path), PATH_SIZE, name));
        return;
    }
}

const char *describe_verdict(Verdict verdict)
{
    switch (verdict) {
    case OUTSIDE_ARRAY:
        return "the program went outside an array";
    case FREED_MEMORY:
        return "the program used memory that was already freed";
    case NO_INITIAL_VALUE:
        return "the program used a variable with no initial value";
    case FULL_STACK:
        return "the program crashed, because its stack is full";
    case ENDLESS_CALLS:
        return "the program crashed, because a function calls itself without end";
    case ENDLESS_OUTPUT:
        return "the program prints without end";
    case NOT_FINISHED:
        return "the program did not finish; it may have an endless loop";
    default:
        return "the program crashed";
    }
}

/* Puts what is wrong in `what`. If a second thing is wrong, that goes in `also`. */
void explain(const Setup *setup, const Results *results, char *what, char *also)
{
    if (results->shown.verdict == WRONG_OUTPUT) {
        explain_output(setup, results, what, also);
        return;
    }
    add(what, "%s", translate(setup, describe_verdict(results->shown.verdict)));
    if (setup->after_script)
        add_line_of_source(setup, results->shown.errors, what);
}
