/* Part of the checker: reports on cases that check.sh has run already. The script starts it as
 *
 *     checker --lang en|zh --report JOB/ SOURCE_FOLDER/
 *
 * These are all the files that pass between the two. They are in the folder JOB.
 *
 * From the script:
 *     tools/chinese.txt     the Chinese text
 *     cases.txt             the names of the .in files, one on each line
 *     cases/NAME.in, .out   a case
 *     NAME.status           the program's exit status, or "timeout"; missing if it was not run
 *     NAME.output           the start of what the program printed
 *     NAME.errors           the end of its standard error, where a sanitizer writes
 *     NAME.lenient.*        the same three, if mark.sh ran the case again in a lenient build
 *     NAME.zeros.*          the same three, if check.sh ran it again with its variables at zero
 *     compiler-errors.txt   only if the program could not be built
 *     warnings.txt          the compiler's warnings, if they were looked for
 *     arrays-checked.txt    empty; only if going outside an array always stops the program
 *     is-mark.txt           empty; only from mark.sh, whose reports give percentages
 * To the script:
 *     results.txt           a line "TENTHS NAME" for each case
 *     shown.txt             the NAME of the case that the report shows
 *     note.txt              one line for the teacher's CSV
 *     doubts.txt            a line for each reason why results may differ on another computer
 *
 * TENTHS is 10 if the case passes, 9 if it passes only in the lenient build, and otherwise 0. */
#include "checker.h"

static void write_line(const Setup *setup, const char *name, const char *line)
{
    char path[STRING_SIZE] = "";
    add(path, "%s%s", setup->folder, name);
    FILE *file = fopen(path, "ab");
    if (file == NULL || fprintf(file, "%s\n", line) < 0 || fclose(file) != 0)
        give_up(setup, "cannot write the file %s", name);
}

/* Which mistake is a sanitizer's report about? It numbers the calls that are on the stack. */
static Verdict read_sanitizer_report(const char *report)
{
    if (strstr(report, "stack-overflow"))
        return strstr(report, " #20 ") ? ENDLESS_CALLS : FULL_STACK;
    if (strstr(report, "use-after-") || strstr(report, "double-free"))
        return FREED_MEMORY;
    if (strstr(report, "out of bounds") || strstr(report, "buffer-"))
        return OUTSIDE_ARRAY;
    return CRASHED;
}

/* Judges the run whose files begin with `name`. */
static Verdict judge_run(const Setup *setup, const char *name, Case *test)
{
    static char status[TEXT_SIZE];
    const long bytes = read_as_plain_text(setup->folder, name, ".output", test->output);
    read_as_plain_text(setup->folder, name, ".errors", test->errors);
    if (read_as_plain_text(setup->folder, name, ".status", status) < 0)
        return NOT_RUN;
    const char *report = strstr(test->errors, "ERROR: AddressSanitizer");
    if (report == NULL)
        report = strstr(test->errors, "runtime error: index");

    const Verdict verdict = judge_output(test, bytes);
    if (verdict == ENDLESS_OUTPUT)
        return verdict;
    if (starts_with(status, "timeout"))
        return NOT_FINISHED;
    if (report != NULL)
        return read_sanitizer_report(report);
    const long number = strtol(status, NULL, 10);
    const bool stopped_by_system = number >= 127 && number <= 159;
    return verdict == WRONG_OUTPUT && stopped_by_system ? CRASHED : verdict;
}

/* Judges the case as it was run again in another build, "lenient" or "zeros". */
static Verdict judge_in_build(const Setup *setup, const Case *test, const char *build)
{
    static Case again;
    char name[STRING_SIZE] = "";
    again = *test;
    add(name, "%s.%s", test->name, build);
    return judge_run(setup, name, &again);
}

/* Why does the case fail here, when it ends normally in the lenient build? */
static Verdict find_mistake(const Case *test)
{
    if (test->verdict == FULL_STACK || test->verdict == ENDLESS_CALLS)
        return PASSED; /* it is the sanitizer that needs a larger stack */
    if (test->verdict == OUTSIDE_ARRAY || test->verdict == FREED_MEMORY)
        return test->verdict;
    if (test->verdict == CRASHED) /* MinGW's test of an index stops the program with no message */
        return strstr(test->errors, "Sanitizer") ? CRASHED : OUTSIDE_ARRAY;
    return NO_INITIAL_VALUE;
}

static void judge_case(const Setup *setup, Case *test, Results *results)
{
    test->verdict = judge_run(setup, test->name, test);
    test->tenths = test->verdict == PASSED ? 10 : 0;
    if (test->verdict == PASSED)
        return;
    const Verdict lenient = judge_in_build(setup, test, "lenient");
    if (lenient == WRONG_OUTPUT && find_mistake(test) == OUTSIDE_ARRAY)
        results->wrong_outside_array++;
    if (lenient == PASSED) {
        read_as_plain_text(setup->folder, test->name, ".lenient.output", test->output);
        test->verdict = find_mistake(test);
        test->tenths = test->verdict == PASSED ? 10 : 9;
    }
}

/* With these mistakes, the output depends on what happens to be in memory. */
static void write_doubts(const Setup *setup, const Results *results)
{
    const int cases = total_of_stages(results->cases);
    if (10 * results->nine_tenths[NO_INITIAL_VALUE] >= cases)
        write_line(setup, "doubts.txt",
                   translate(setup, "a variable has no initial value, so fewer cases may pass on "
                                    "the student's computer"));
    if (10 * results->wrong_outside_array >= cases)
        write_line(setup, "doubts.txt",
                   translate(setup, "the program goes outside an array, so more cases may pass on "
                                    "the student's computer"));
}

static void read_results(const Setup *setup, Results *results)
{
    static char list[TEXT_SIZE];
    static Case test;
    static Line line;
    const char *rest = list;
    read_as_plain_text(setup->folder, "cases.txt", "", list);
    while ((rest = next_line(rest, &line)) != NULL) {
        char result[STRING_SIZE] = "";
        read_case(setup, line.text, &test);
        judge_case(setup, &test, results);
        add_result(results, &test);
        add(result, "%d %s", test.tenths, test.name);
        write_line(setup, "results.txt", result);
    }
}

/* Returns the checker's exit status. */
int report_for_script(const Setup *setup, Results *results)
{
    static char messages[TEXT_SIZE];
    char note[STRING_SIZE] = "";
    if (read_as_plain_text(setup->folder, "compiler-errors.txt", "", messages) >= 0) {
        report_compiler_error(setup, messages, note);
        write_line(setup, "note.txt", note);
        return 1;
    }
    read_results(setup, results);
    if (results->failed && judge_in_build(setup, &results->shown, "zeros") == PASSED)
        results->shown.verdict = NO_INITIAL_VALUE;
    print_report(setup, results);
    if (!results->failed)
        return 0;
    write_note(setup, results, note);
    write_line(setup, "note.txt", note);
    write_doubts(setup, results);
    write_line(setup, "shown.txt", results->shown.name);
    return 1;
}
