/* Part of the checker: says what is wrong in a case that fails. */
#include "checker.h"

static bool is_row(const char *symbols)
{
    return symbols[0] != '\0' && symbols[strspn(symbols, "*.0123456789FMX!")] == '\0';
}

/* Does the text have three small letters in a row? */
static bool has_word(const char *text)
{
    for (; *text != '\0'; text++)
        if (strspn(text, "abcdefghijklmnopqrstuvwxyz") >= 3)
            return true;
    return false;
}

static bool is_last_word(const char *symbols)
{
    return strcmp(symbols, "won") == 0 || strcmp(symbols, "lost") == 0 ||
           strcmp(symbols, "playing") == 0;
}

static void find_last_line(const char *text, Line *last)
{
    static Line line;
    next_line(NULL, last);
    while ((text = next_line(text, &line)) != NULL)
        *last = line;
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

/* Describes the first difference in `text`. Returns its usual cause. */
static const char *describe_difference(const Checker *checker, const Case *test, char *text)
{
    static Line wanted, got;
    const int number = first_difference(test, &wanted, &got);
    int col = 0;
    if (got.symbols[0] == '\0' && number == 1) {
        add(text, "%s", translate(checker, "the program printed nothing"));
        return "";
    }
    if (got.symbols[0] == '\0') {
        add(text, translate(checker, "the output ends too early: the line \"%.60s\" is missing"),
            wanted.text);
        return "";
    }
    if (wanted.symbols[0] == '\0') {
        add(text, translate(checker, "the output has an extra line at the end: \"%.60s\""),
            got.text);
        return "Print nothing after the last word. On Windows, system(\"pause\") prints a line.";
    }
    while (wanted.symbols[col] == got.symbols[col])
        col++;
    if (is_row(wanted.symbols) && strlen(wanted.symbols) == strlen(got.symbols) &&
        !has_word(got.symbols)) {
        add(text, translate(checker, "row %d, column %d should be \"%c\", but it is \"%c\""),
            row_at_line(test->expected, number), col + 1, wanted.symbols[col], got.symbols[col]);
        if (strchr("*.012345678FMX!", got.symbols[col]) == NULL)
            return "Look for a variable with no initial value, or for 2 used in place of '2'.";
        return "";
    }
    add(text, translate(checker, "line %d should be \"%.60s\", but it is \"%.60s\""), number,
        wanted.text, got.text);
    if (is_row(got.symbols) || is_last_word(got.symbols) || strcmp(got.symbols, "Offtheboard") == 0)
        return "";
    return "Print only what the handout asks for. Do not print a prompt or a title.";
}

/* A game that ends at the wrong time also shows the wrong cells. So the last word comes first. */
static void explain_output(const Checker *checker, const Case *test, Explanation *why)
{
    static Line wanted, got;
    find_last_line(test->expected, &wanted);
    find_last_line(test->output, &got);
    if (!is_last_word(got.symbols) || strcmp(wanted.symbols, got.symbols) == 0) {
        why->cause = describe_difference(checker, test, why->what);
        return;
    }
    add(why->what, translate(checker, "the last word should be \"%.60s\", but it is \"%.60s\""),
        wanted.symbols, got.symbols);
    first_difference(test, &wanted, &got);
    if (!is_last_word(wanted.symbols))
        why->cause = describe_difference(checker, test, why->also);
}

/* Copies the name of a file, without its folders, to `name`. */
static void name_of_file(const char *path, char *name)
{
    const char *slash = strrchr(path, '/');
    name[0] = '\0';
    add(name, "%s", slash == NULL ? path : slash + 1);
    make_printable(name);
}

/* A sanitizer names lines such as "mine.c:12", also in libraries. Adds the first of the student. */
static void add_line_of_source(const Checker *checker, const Case *test, char *text)
{
    static Line line;
    char name[STRING_SIZE];
    const char *rest = test->errors;
    int i;
    while ((rest = next_line(rest, &line)) != NULL) {
        for (i = 0; i < checker->source_count; i++) {
            name_of_file(checker->sources[i], name);
            const char *found = strstr(line.text, name);
            if (found == NULL || found[strlen(name)] != ':')
                continue;
            if (found != line.text && found[-1] != '/' && found[-1] != ' ')
                continue;
            add(text, translate(checker, " (line %ld of %s)"),
                strtol(found + strlen(name) + 1, NULL, 10), name);
            return;
        }
    }
}

static void explain(const Checker *checker, const Case *test, Explanation *why)
{
    const char *what = "the program crashed";
    why->cause = "Look for an index outside an array, or a function that calls itself for ever.";
    if (test->verdict == WRONG_OUTPUT) {
        why->cause = "";
        explain_output(checker, test, why);
        return;
    }
    if (test->verdict == OUTSIDE_ARRAY) {
        what = "the program went outside an array";
        why->cause = "Test a row and a column before you use them. Stop the spread at the border.";
    } else if (test->verdict == ENDLESS_CALLS) {
        what = "the program crashed, because a function calls itself without end";
        why->cause = "Mark a cell as open before you open its neighbours.";
    } else if (test->verdict == ENDLESS_OUTPUT || test->verdict == NOT_FINISHED) {
        what = test->verdict == NOT_FINISHED
                   ? "the program did not finish; it may have an endless loop"
                   : "the program prints without end";
        why->cause = "Does your loop notice the end of the input? Test what scanf returns.";
    }
    add(why->what, "%s", translate(checker, what));
    add_line_of_source(checker, test, why->what);
}
