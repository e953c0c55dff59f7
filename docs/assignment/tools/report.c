/* Part of the checker: prints the report, and writes its short form for the teacher. */
#include "checker.h"

/* Prints a title, and under it a text. A long text is cut short. */
void print_text(const Setup *setup, const char *title, const char *text)
{
    static Line line;
    char shown[STRING_SIZE];
    int lines = 0;
    printf("\n%s\n", translate(setup, title));
    while ((text = next_line(text, &line)) != NULL && lines < 40) {
        printf("    %s\n", printable(setup, line.text, 200, shown));
        lines++;
    }
    if (text != NULL)
        printf("    ...\n");
    if (lines == 0)
        printf("    %s\n", translate(setup, "(nothing)"));
}

static void print_stage(const Setup *setup, const Results *results, int stage)
{
    const int passed = results->passed[stage];
    const int cases = results->cases[stage];
    if (results->run[stage] == 0)
        say(setup, "Stage %d: not run", stage);
    else if (passed == cases)
        say(setup, "Stage %d: passed (%d of %d cases)", stage, passed, cases);
    else
        say(setup, "Stage %d: FAILED (%d of %d cases)", stage, passed, cases);
}

/* For mark.sh. The percentage is the one in marks.csv, which teacher/marks.sh works out. */
static void print_stage_mark(const Setup *setup, const Results *results, int stage)
{
    const int passed = results->passed[stage];
    const int nearly = results->nearly[stage];
    const int cases = results->cases[stage];
    const int percent = (100 * passed + 90 * nearly) / cases;
    if (results->run[stage] == 0)
        say(setup, "Stage %d: %d%% (not run)", stage, percent);
    else if (nearly == 0)
        say(setup, "Stage %d: %d%% (%d of %d cases)", stage, percent, passed, cases);
    else
        say(setup, "Stage %d: %d%% (%d of %d cases count in full, and %d count nine tenths)", stage,
            percent, passed, cases, nearly);
}

/* A case's name says what it checks: "2-a-mine-above" checks "a mine above". */
static void print_purpose(const Setup *setup, const char *name)
{
    char words[PATH_SIZE] = "";
    int length = 0;
    name += 1 + strspn(name + 1, "-_ ");
    for (; name[length] != '\0' && name[length] != '.'; length++)
        words[length] = (char)(name[length] == '-' || name[length] == '_' ? ' ' : name[length]);
    say(setup, "It checks: %s", translate(setup, words));
}

int total_of_stages(const int *of_each_stage)
{
    int sum = 0;
    int stage;
    for (stage = 1; stage <= LAST_STAGE; stage++)
        sum += of_each_stage[stage];
    return sum;
}

/* `mistake` is for the sentence that has a %s after its %d. */
static void add_count(const Setup *setup, char *text, const char *separator, const char *english,
                      int count, const char *mistake)
{
    if (count > 0) {
        add(text, "%s", separator);
        add(text, translate(setup, english), count, translate(setup, mistake));
    }
}

/* Adds each count that is not 0, with the separator before it. */
static void add_counts(const Setup *setup, const Results *results, const char *separator,
                       char *text)
{
    const int not_run = total_of_stages(results->cases) - total_of_stages(results->run);
    int verdict;
    add_count(setup, text, separator, "Cases that did not finish: %d", results->not_finished, "");
    add_count(setup, text, separator, "Cases that were then not run: %d", not_run, "");
    for (verdict = 0; verdict < VERDICT_COUNT; verdict++)
        add_count(setup, text, separator, "Cases that count nine tenths: %d, because %s",
                  results->nine_tenths[verdict], describe_verdict((Verdict)verdict));
}

static void print_failure(const Setup *setup, const Results *results)
{
    const Case *test = &results->shown;
    char name[STRING_SIZE];
    char what[STRING_SIZE] = "";
    char also[STRING_SIZE] = "";
    char counts[STRING_SIZE] = "";
    printable(setup, test->name, PATH_SIZE, name);
    printf("\n");
    if (test->tenths == 9)
        say(setup, "The smallest case that counts nine tenths in stage %c is %s.in", name[0], name);
    else
        say(setup, "The smallest case that fails in stage %c is %s.in", name[0], name);
    print_purpose(setup, name);
    print_text(setup, "Input:", test->input);
    print_text(setup, "Expected output:", test->expected);
    print_text(setup, "Actual output:", test->output);

    explain(setup, results, what, also);
    printf("\n");
    say(setup, "What is wrong: %s.", what);
    if (also[0] != '\0')
        say(setup, "Also: %s.", also);
    const char *advice = find_advice(results);
    if (advice != NULL)
        printf("%s\n", translate(setup, advice));
    add_counts(setup, results, "\n", counts);
    if (counts[0] != '\0')
        printf("%s\n", counts);
}

void print_report(const Setup *setup, const Results *results)
{
    static char warnings[TEXT_SIZE];
    const bool is_mark = setup->after_script && has_file(setup->folder, "is-mark.txt");
    int stage;
    for (stage = 1; stage <= LAST_STAGE; stage++) {
        if (results->cases[stage] > 0 && is_mark)
            print_stage_mark(setup, results, stage);
        else if (results->cases[stage] > 0)
            print_stage(setup, results, stage);
    }
    if (results->failed)
        print_failure(setup, results);
    else
        say(setup, "All %d cases pass.", total_of_stages(results->cases));

    if (setup->after_script && read_as_plain_text(setup->folder, "warnings.txt", "", warnings) > 0)
        print_text(setup, "The compiler gave these warnings:", warnings);
    if (strstr(warnings, "uninitialized]") != NULL)
        say(setup, "A variable may have no initial value. Give it one, as in: int count = 0;");
    if (!setup->after_script || !has_file(setup->folder, "arrays-checked.txt")) {
        printf("\n");
        say(setup, "Not checked here: whether the program always stays inside its arrays.");
    }
}

/* Says in one line why the program failed. */
void write_note(const Setup *setup, const Results *results, char *note)
{
    char also[STRING_SIZE] = "";
    printable(setup, results->shown.name, PATH_SIZE, note);
    add(note, ": ");
    explain(setup, results, note, also);
    add_counts(setup, results, "; ", note);
}
