/* Part of the checker: prints the report. */
#include "checker.h"

/* Prints a title, and under it a text. A long text is cut short. */
static void show(const Checker *checker, const char *title, const char *text)
{
    static Line line;
    int lines = 0;
    printf("\n%s\n", translate(checker, title));
    while ((text = next_line(text, &line)) != NULL && lines < 40) {
        printf("    %.200s\n", line.text);
        lines++;
    }
    if (text != NULL)
        printf("    ...\n");
    if (lines == 0)
        printf("    %s\n", translate(checker, "(nothing)"));
}

/* A case's name says what it checks: "2-a-mine-above" checks "a mine above". */
static void print_purpose(const Checker *checker, const char *name)
{
    char words[PATH_SIZE] = "";
    int length = 0;
    name += 1 + strspn(name + 1, "-_ ");
    for (; name[length] != '\0' && name[length] != '.'; length++)
        words[length] = (char)(name[length] == '-' || name[length] == '_' ? ' ' : name[length]);
    say(checker, "It checks: %s", translate(checker, words));
}

/* Prints the case that is shown, and starts the note for the teacher. */
static void print_failure(const Checker *checker, const Case *test, char *note)
{
    static Explanation why;
    explain(checker, test, &why);
    printf("\n");
    say(checker, "The smallest case that fails in stage %c is %s.in", test->name[0], test->name);
    print_purpose(checker, test->name);
    show(checker, "Input:", test->input);
    show(checker, "Expected output:", test->expected);
    show(checker, "Actual output:", test->output);
    printf("\n");
    say(checker, "What is wrong: %s.", why.what);
    if (why.also[0] != '\0') {
        say(checker, "Also: %s.", why.also);
    }
    if (why.cause[0] != '\0')
        printf("%s\n", translate(checker, why.cause));
    add(note, "%s: %s", test->name, why.what);
    write_for_script(checker, "shown.txt", test->name);
}

static void print_stage(const Checker *checker, const Results *results, int stage)
{
    const int passed = results->passed[stage];
    const int cases = results->cases[stage];
    if (results->run[stage] == 0)
        say(checker, "Stage %d: not run", stage);
    else if (passed == cases)
        say(checker, "Stage %d: passed (%d of %d cases)", stage, passed, cases);
    else
        say(checker, "Stage %d: FAILED (%d of %d cases)", stage, passed, cases);
}

/* Prints a count if it is not 0, and adds it to the note for the teacher. */
static void print_count(const Checker *checker, const char *english, int count, char *note)
{
    if (count == 0)
        return;
    say(checker, english, count);
    add(note, "; ");
    add(note, translate(checker, english), count);
}

static void print_report(const Checker *checker, const Results *results)
{
    static char warnings[FILE_SIZE + 1];
    char note[STRING_SIZE] = "";
    int cases = 0;
    int run = 0;
    int stage;
    for (stage = 1; stage <= LAST_STAGE; stage++) {
        cases += results->cases[stage];
        run += results->run[stage];
        if (results->cases[stage] > 0)
            print_stage(checker, results, stage);
    }
    if (results->failed) {
        print_failure(checker, &results->shown, note);
        print_count(checker, "Cases that did not finish: %d", results->not_finished, note);
        print_count(checker, "Cases that were then not run: %d", cases - run, note);
    } else {
        say(checker, "All %d cases pass.", cases);
    }
    write_for_script(checker, "note.txt", note);

    if (checker->after_script && read_file(checker->folder, "warnings.txt", "", warnings) > 0)
        show(checker, "The compiler gave these warnings:", warnings);
    if (strstr(warnings, "uninitialized") != NULL)
        say(checker, "A variable has no initial value. Give it one, as in: "
                     "int count = 0;");
    if (!checker->after_script || !has_file(checker->folder, "arrays-checked.txt"))
        printf("\n%s\n", translate(checker, "Not checked here: whether the program always stays "
                                            "inside its arrays."));
}
