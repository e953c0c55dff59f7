/* Part of the checker: reads a case, compares the two outputs, and counts the results. */
#include "checker.h"

/* `file_name` is that of the .in file. */
void read_case(const Setup *setup, const char *file_name, Case *test)
{
    char folder[STRING_SIZE] = "";
    add(folder, "%scases/", setup->folder);
    snprintf(test->name, PATH_SIZE, "%.*s", (int)(strlen(file_name) - strlen(".in")), file_name);
    test->verdict = NOT_RUN;
    if (read_as_plain_text(folder, test->name, ".in", test->input) < 0 ||
        read_as_plain_text(folder, test->name, ".out", test->expected) < 0 || file_name[0] < '1' ||
        file_name[0] > '0' + LAST_STAGE)
        give_up(setup, "a case needs a .out file, and a name that begins with its stage: %s",
                file_name);
}

/* Compares the outputs line by line, and keeps the first difference in the case. */
Verdict judge_output(Case *test, long bytes)
{
    Difference *at = &test->difference;
    const char *expected = test->expected;
    const char *output = test->output;
    if (bytes > MOST_OUTPUT)
        return ENDLESS_OUTPUT;
    for (at->number = 1; expected != NULL || output != NULL; at->number++) {
        expected = next_line(expected, &at->wanted);
        output = next_line(output, &at->got);
        if (strcmp(at->wanted.symbols, at->got.symbols) != 0)
            return WRONG_OUTPUT;
    }
    return PASSED;
}

/* Is case a easier to learn from than case b? An earlier stage is, and then a shorter input. But a
 * case that fails comes before one that counts nine tenths. */
static bool is_simpler(const Case *a, const Case *b)
{
    if (a->tenths != b->tenths)
        return a->tenths < b->tenths;
    if (a->name[0] != b->name[0])
        return a->name[0] < b->name[0];
    if (strlen(a->input) != strlen(b->input))
        return strlen(a->input) < strlen(b->input);
    return strcmp(a->name, b->name) < 0;
}

void add_result(Results *results, const Case *test)
{
    const int stage = test->name[0] - '0';
    results->cases[stage]++;
    if (test->verdict == NOT_RUN)
        return;
    results->run[stage]++;
    if (test->verdict == NOT_FINISHED)
        results->not_finished++;
    if (test->tenths == 9) {
        results->nearly[stage]++;
        results->nine_tenths[test->verdict]++;
    }
    if (strstr(test->expected, "playing") != NULL && test->verdict != NOT_FINISHED &&
        test->verdict != ENDLESS_OUTPUT)
        results->saw_end_of_input = true;
    if (test->verdict == PASSED) {
        results->passed[stage]++;
    } else if (!results->failed || is_simpler(test, &results->shown)) {
        results->shown = *test;
        results->failed = true;
    }
}
