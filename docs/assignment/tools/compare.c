/* Part of the checker: compares the outputs, and counts the results. */
#include "checker.h"

/* Returns the number of the first line that differs, or 0 if none does. That line of each output is
 * left in `wanted` and `got`. It is "" for an output that has ended. */
static int first_difference(const Case *test, Line *wanted, Line *got)
{
    const char *expected = test->expected;
    const char *output = test->output;
    int number;
    for (number = 1; expected != NULL || output != NULL; number++) {
        expected = next_line(expected, wanted);
        output = next_line(output, got);
        if (strcmp(wanted->symbols, got->symbols) != 0)
            return number;
    }
    return 0;
}

static Verdict judge_output(const Case *test, long bytes)
{
    static Line wanted, got;
    if (bytes >= FILE_SIZE)
        return ENDLESS_OUTPUT;
    return first_difference(test, &wanted, &got) == 0 ? PASSED : WRONG_OUTPUT;
}

/* Is case a easier to learn from than case b? An earlier stage is, and then a shorter input. */
static bool is_simpler(const Case *a, const Case *b)
{
    if (a->name[0] != b->name[0])
        return a->name[0] < b->name[0];
    if (strlen(a->input) != strlen(b->input))
        return strlen(a->input) < strlen(b->input);
    return strcmp(a->name, b->name) < 0;
}

static void add_result(Results *results, const Case *test)
{
    const int stage = test->name[0] - '0';
    results->cases[stage]++;
    if (test->verdict == NOT_RUN)
        return;
    results->run[stage]++;
    if (test->verdict == NOT_FINISHED)
        results->not_finished++;
    if (test->verdict == PASSED) {
        results->passed[stage]++;
    } else if (!results->failed || is_simpler(test, &results->shown)) {
        results->shown = *test;
        results->failed = true;
    }
}
