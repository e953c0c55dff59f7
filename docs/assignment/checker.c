/* The checker. It tries your program on every case in the folder "cases", and says what is wrong.
 * Build mine.c first. Then open this file in your IDE, and run it. You do not need to read it.
 *
 *     checker [--lang en|zh] [PROGRAM]
 *
 * The status is 0 if all cases pass, 1 if not, and 2 if the check could not be done.
 * The Chinese text is in chinese.txt. There are two more ways to start it, but not by hand:
 *
 *     checker --keep FILE
 *         Copies the start of its input to FILE. See run_and_keep().
 *     checker --lang en|zh --report FOLDER/ [SOURCE]...
 *         check.sh has run the cases already. This reports on the files that it left in FOLDER. */
#define _CRT_SECURE_NO_WARNINGS /* Visual Studio refuses fopen without this line */

#include <ctype.h>
#include <locale.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define ON_WINDOWS true
#else
#define ON_WINDOWS false
#endif

enum {
    FILE_SIZE = 100000,   /* a program that prints this many bytes prints without end */
    STRING_SIZE = 16000,  /* a line, a message or a command */
    PATH_SIZE = 1000,     /* so three paths always fit in a command, with their quotes */
    MOST_SENTENCES = 300, /* in chinese.txt */
    SENTENCE_SIZE = 300,
    LAST_STAGE = 9
};

typedef enum {
    PASSED,
    WRONG_OUTPUT,
    CRASHED,
    OUTSIDE_ARRAY,
    ENDLESS_CALLS,
    ENDLESS_OUTPUT,
    NOT_FINISHED,
    NOT_RUN
} Verdict;

typedef struct {
    char name[PATH_SIZE]; /* without ".in"; it begins with the digit of its stage */
    char input[FILE_SIZE + 1];
    char expected[FILE_SIZE + 1];
    char output[FILE_SIZE + 1];
    char errors[FILE_SIZE + 1]; /* what a sanitizer said; only check.sh uses sanitizers */
    Verdict verdict;
} Case;

typedef struct {
    int cases[LAST_STAGE + 1]; /* how many cases each stage has ... */
    int run[LAST_STAGE + 1];   /* ... how many of them were run ... */
    int passed[LAST_STAGE + 1];
    int not_finished; /* in all stages together */
    bool failed;
    Case shown; /* the smallest failing case of the first stage that fails */
} Results;

typedef struct {
    char what[STRING_SIZE]; /* what is wrong */
    char also[STRING_SIZE]; /* a second thing that is wrong, or "" */
    const char *cause;      /* what usually causes it, in English, or "" */
} Explanation;

typedef struct {
    char text[STRING_SIZE];    /* as it was printed, but cut short if it is long */
    char symbols[STRING_SIZE]; /* without spaces; this is what is compared */
} Line;

typedef struct {
    const char *self;        /* the path of the checker */
    char folder[PATH_SIZE];  /* it holds "cases" and chinese.txt; it is "" or ends in a slash */
    char program[PATH_SIZE]; /* the student's program */
    bool after_script;       /* has check.sh run the cases already? */
    char **sources;          /* the files that check.sh compiled */
    int source_count;
    int sentence_count; /* 0 if the report is in English */
    char english[MOST_SENTENCES][SENTENCE_SIZE];
    char chinese[MOST_SENTENCES][SENTENCE_SIZE];
} Checker;

static void read_arguments(Checker *checker, int argc, char **argv);
static void find_folder(Checker *checker);
static void find_program(Checker *checker);
static void check_cases(const Checker *checker, Results *results);
static void list_cases(const Checker *checker, char *list);
static void run_case(const Checker *checker, Case *test);
static bool crashes(const Checker *checker, const Case *test);
static void read_script_run(const Checker *checker, Case *test);
static Verdict judge_output(const Case *test, long bytes);
static void add_result(Results *results, const Case *test);
static void print_report(const Checker *checker, const Results *results);
static void report_compiler_error(const Checker *checker);
static bool describe_bad_source(const Checker *checker, const char *path, char *text);
static void explain(const Checker *checker, const Case *test, Explanation *why);
static bool locale_is_chinese(void);
static void load_chinese(Checker *checker);
static const char *translate(const Checker *checker, const char *english);
static void say(const Checker *checker, const char *english, ...);
static void give_up(const Checker *checker, const char *english, const char *path);
static int keep_start_of_input(const char *path);
static void add(char *text, const char *format, ...);
static bool has_file(const char *folder, const char *name);
static long read_bytes(const char *folder, const char *name, const char *ending, char *text);
static long read_file(const char *folder, const char *name, const char *ending, char *text);
static void make_plain(char *text, long bytes);
static const char *next_line(const char *text, Line *line);
static void make_printable(char *text);
static void write_for_script(const Checker *checker, const char *name, const char *line);

int main(int argc, char **argv)
{
    /* Large variables are "static" in this file, because the stack on Windows is small. */
    static Checker checker;
    static Results results;
    if (argc == 3 && strcmp(argv[1], "--keep") == 0)
        return keep_start_of_input(argv[2]);

    read_arguments(&checker, argc, argv);
    if (!checker.after_script)
        find_program(&checker);
    if (checker.after_script && has_file(checker.folder, "compiler-errors.txt")) {
        report_compiler_error(&checker);
        return 1;
    }
    check_cases(&checker, &results);
    print_report(&checker, &results);
    return results.failed ? 1 : 0;
}

/* ---- Finding the cases and the program ---- */

static void read_arguments(Checker *checker, int argc, char **argv)
{
    const char *language = locale_is_chinese() ? "zh" : "en";
    int next = 1;
    checker->self = argv[0];
    if (argc >= 3 && strcmp(argv[1], "--lang") == 0) {
        language = argv[2];
        next = 3;
    }
    checker->after_script = next + 1 < argc && strcmp(argv[next], "--report") == 0;
    if (checker->after_script) {
        snprintf(checker->folder, PATH_SIZE, "%s", argv[next + 1]);
        checker->sources = &argv[next + 2];
        checker->source_count = argc - (next + 2);
        next = argc;
    } else {
        find_folder(checker);
    }
    if (next < argc && argv[next][0] != '-') {
        snprintf(checker->program, PATH_SIZE, "%s", argv[next]);
        next++;
    }
    if (strcmp(language, "zh") == 0)
        load_chinese(checker);
    if (next < argc || (strcmp(language, "en") != 0 && strcmp(language, "zh") != 0))
        give_up(checker, "run it as: %s", "checker [--lang en|zh] [PROGRAM]");
}

/* Tries the current folder, then the folder of this source, then the folder of the checker. An IDE
 * may start the checker anywhere, but it gives the whole path of the source in __FILE__. */
static void find_folder(Checker *checker)
{
    const char *paths[3] = {"", __FILE__, ""};
    int i;
    paths[2] = checker->self;
    for (i = 0; i < 3; i++) {
        int length = (int)strlen(paths[i]);
        while (length > 0 && paths[i][length - 1] != '/' && paths[i][length - 1] != '\\')
            length--;
        snprintf(checker->folder, PATH_SIZE, "%.*s", length, paths[i]);
        if (has_file(checker->folder, "chinese.txt"))
            return;
    }
    give_up(checker, "keep checker.c in the assignment's folder, beside cases and %s",
            "chinese.txt");
}

/* Adds a path to a command, in quotes, so that no part of it can be taken for a command. */
static void add_path(const Checker *checker, char *command, const char *folder, const char *name)
{
    char path[STRING_SIZE] = "";
    int i;
    add(path, "%s%s", folder, name);
    if (strlen(path) >= PATH_SIZE - 1)
        give_up(checker, "this path is too long: %s", path);
    if (ON_WINDOWS) {
        if (strpbrk(path, "%\"") != NULL) /* cmd.exe acts on these, even inside quotes */
            give_up(checker, "remove the percent sign or the quote from this path: %s", path);
        add(command, "\"%s\"", path);
        return;
    }
    add(command, "'");
    for (i = 0; path[i] != '\0'; i++) {
        if (path[i] == '\'')
            add(command, "'\\''");
        else
            add(command, "%c", path[i]);
    }
    add(command, "'");
}

static int run_command(const char *command)
{
    char line[STRING_SIZE] = "";
    if (ON_WINDOWS)
        add(line, "\"%s\"", command); /* cmd.exe drops the outer pair of quotes */
    else
        add(line, "exec 2>/dev/null; %s", command); /* this hides all error messages */
    fflush(stdout);
    return system(line); /* NOLINT(cert-env33-c): standard C has no other way to run a program */
}

/* Is the file a program? A source is not: Windows would open it in an editor, once for each case.
 */
static bool is_program(const Checker *checker, const char *path)
{
    static char start[FILE_SIZE + 1];
    char command[STRING_SIZE] = "test -x ";
    if (read_bytes("", path, "", start) <= 0)
        return false;
    if (ON_WINDOWS)
        return strncmp(start, "MZ", 2) == 0; /* every .exe file begins with these letters */
    add_path(checker, command, "", path);
    return run_command(command) == 0;
}

/* A path that is dragged into the window comes in quotes. On macOS it has a \ before each space. */
static void ask_for_program(Checker *checker)
{
    char typed[PATH_SIZE] = "";
    size_t from, to = 0;
    say(checker, "There is no mine.exe or mine in the assignment's folder.");
    say(checker, "Drag your built program into this window, or type its path. Then press Enter.");
    printf("> ");
    fflush(stdout);
    if (fgets(typed, PATH_SIZE, stdin) == NULL)
        return;
    size_t end = strlen(typed);
    while (end > 0 && isspace((unsigned char)typed[end - 1]))
        end--;
    from = strspn(typed, " ");
    const bool quoted =
        from + 1 < end && strchr("\"'", typed[from]) != NULL && typed[end - 1] == typed[from];
    if (quoted) {
        from++;
        end--;
    }
    for (; from < end; from++) {
        if (!ON_WINDOWS && !quoted && typed[from] == '\\')
            from++;
        checker->program[to++] = typed[from];
    }
    checker->program[to] = '\0';
}

static void find_program(Checker *checker)
{
    const char *names[2] = {"mine.exe", "mine"};
    char path[STRING_SIZE] = "";
    int i;
    for (i = 0; i < 2 && checker->program[0] == '\0'; i++) {
        snprintf(path, STRING_SIZE, "%s%s", checker->folder, names[i]);
        if (is_program(checker, path))
            snprintf(checker->program, PATH_SIZE, "%s%s", checker->folder, names[i]);
    }
    if (checker->program[0] == '\0') {
        char why_not_built[STRING_SIZE] = "";
        snprintf(path, STRING_SIZE, "%smine.c", checker->folder);
        if (describe_bad_source(checker, path, why_not_built))
            printf("%s\n", why_not_built);
        ask_for_program(checker);
    }
    if (checker->program[0] == '\0')
        give_up(checker, "build %s first, and then run the checker again", "mine.c");
    if (!is_program(checker, checker->program))
        give_up(checker, "this is not a program that has been built: %s", checker->program);

    snprintf(path, STRING_SIZE, "%s", checker->program);
    make_printable(path);
    say(checker, "Checking %s", path);
    say(checker, "If one case takes more than 10 seconds, press Ctrl+C to stop it.");
    printf("\n");
}

/* ---- Running the cases ---- */

/* Ctrl+C stops the student's program. The checker goes on, so that it can show the case. */
static void on_ctrl_c(int signal_number)
{
    (void)signal_number;
}

static void check_cases(const Checker *checker, Results *results)
{
    static char list[FILE_SIZE + 1];
    static Case test;
    static Line line;
    bool stopped = false;
    list_cases(checker, list);
    const char *rest = list;
    while ((rest = next_line(rest, &line)) != NULL) {
        const int length = (int)strlen(line.text) - (int)strlen(".in");
        snprintf(test.name, PATH_SIZE, "cases/%.*s", length, line.text);
        if (read_file(checker->folder, test.name, ".in", test.input) < 0 ||
            read_file(checker->folder, test.name, ".out", test.expected) < 0 ||
            line.text[0] < '1' || line.text[0] > '0' + LAST_STAGE)
            give_up(checker, "a case needs a .out file, and a name that begins with its stage: %s",
                    line.text);
        snprintf(test.name, PATH_SIZE, "%.*s", length, line.text);

        test.verdict = NOT_RUN;
        if (checker->after_script)
            read_script_run(checker, &test);
        else if (!stopped)
            run_case(checker, &test);
        /* On Windows, a program that prints without end must be stopped with Ctrl+C too. */
        if (test.verdict == NOT_FINISHED || (ON_WINDOWS && test.verdict == ENDLESS_OUTPUT))
            stopped = true;
        add_result(results, &test);
        write_for_script(checker, test.verdict == PASSED ? "passed.txt" : "failed.txt", test.name);
    }
    if (!checker->after_script) {
        printf("\r%79s\r", "");
        if (results->shown.verdict == WRONG_OUTPUT && crashes(checker, &results->shown))
            results->shown.verdict = CRASHED;
    }
}

/* Runs a command, and reads the start of what it prints. Returns the number of bytes, or -1 if
 * Ctrl+C stopped it. "command > file" would fill the disk if the command prints without end. So its
 * output goes through a pipe to a second copy of the checker, which keeps only the start. */
static long run_and_keep(const Checker *checker, char *command, char *output)
{
    char path[STRING_SIZE] = "";
    add(path, "%schecker.tmp", checker->folder);
    add(command, ON_WINDOWS ? " 2>NUL | " : " | ");
    add_path(checker, command, "", checker->self);
    add(command, " --keep ");
    add_path(checker, command, "", path);
    remove(path);
    run_command(command);
    const long bytes = read_bytes("", path, "", output);
    remove(path);
    return bytes;
}

/* Gets the names of the .in files, one on each line. Standard C cannot list a folder. */
static void list_cases(const Checker *checker, char *list)
{
    char command[STRING_SIZE] = "";
    if (checker->after_script) {
        read_bytes(checker->folder, "cases.txt", "", list);
        return;
    }
    if (ON_WINDOWS) {
        add(command, "dir /b ");
        add_path(checker, command, checker->folder, "cases\\*.in");
    } else {
        add(command, "(CDPATH= cd -- ");
        add_path(checker, command, checker->folder, "cases");
        add(command, " && printf '%%s\\n' *.in)");
    }
    const long bytes = run_and_keep(checker, command, list);
    if (bytes < 0)
        give_up(checker, "cannot write the file %s in the assignment's folder", "checker.tmp");
    if (bytes == 0 || list[0] == '*')
        give_up(checker, "there is no .in file in the folder %s", "cases");
}

/* Adds: 'program' < 'cases/NAME.in' */
static void add_program(const Checker *checker, char *command, const Case *test)
{
    char input[STRING_SIZE] = "";
    const bool bare_name = !ON_WINDOWS && strchr(checker->program, '/') == NULL;
    add(input, ON_WINDOWS ? "cases\\%s.in" : "cases/%s.in", test->name);
    add_path(checker, command, bare_name ? "./" : "", checker->program);
    add(command, " < ");
    add_path(checker, command, checker->folder, input);
}

static void run_case(const Checker *checker, Case *test)
{
    char command[STRING_SIZE] = "";
    printf("\r%s %-65.65s", translate(checker, "Running:"), test->name);
    add_program(checker, command, test);
    signal(SIGINT, on_ctrl_c);
    const long bytes = run_and_keep(checker, command, test->output);
    signal(SIGINT, SIG_DFL);
    make_plain(test->output, bytes);
    test->verdict = bytes < 0 ? NOT_FINISHED : judge_output(test, bytes);
}

/* A pipe hides how a program ended. So a case is run again without one, to see if it crashes. */
static bool crashes(const Checker *checker, const Case *test)
{
    char command[STRING_SIZE] = "";
    add_program(checker, command, test);
    if (ON_WINDOWS) {
        add(command, " >NUL 2>NUL");
        return run_command(command) < -1; /* a crash has a code such as 0xC0000005 */
    }
    add(command, " >/dev/null; test $? -lt 127 -o $? -gt 159");
    return run_command(command) != 0;
}

/* check.sh leaves NAME.output, NAME.errors and NAME.status. The last has the program's exit status,
 * or the word "timeout". A status from 127 to 159 means that the system has stopped the program. */
static void read_script_run(const Checker *checker, Case *test)
{
    static char status[FILE_SIZE + 1];
    if (read_file(checker->folder, test->name, ".status", status) < 0)
        return;
    const long bytes = read_file(checker->folder, test->name, ".output", test->output);
    const long number = strtol(status, NULL, 10);
    read_file(checker->folder, test->name, ".errors", test->errors);
    const char *report = strstr(test->errors, "ERROR: AddressSanitizer");
    if (report == NULL)
        report = strstr(test->errors, "runtime error: index");

    test->verdict = judge_output(test, bytes);
    if (test->verdict == ENDLESS_OUTPUT)
        return;
    if (strncmp(status, "timeout", strlen("timeout")) == 0)
        test->verdict = NOT_FINISHED;
    else if (report != NULL && strstr(report, "stack-overflow") != NULL)
        test->verdict = ENDLESS_CALLS;
    else if (report != NULL && (strstr(report, "out of bounds") || strstr(report, "buffer-")))
        test->verdict = OUTSIDE_ARRAY;
    else if (report != NULL || (test->verdict == WRONG_OUTPUT && number >= 127 && number <= 159))
        test->verdict = CRASHED;
}

/* ---- Comparing ---- */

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

/* ---- Explaining a case that fails ---- */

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

/* ---- The report ---- */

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

/* ---- A source that does not compile ---- */

/* Returns the first line with a character that is not ASCII, or 0. Comments and text in quotes are
 * skipped, because Chinese is allowed there. */
static int find_line_not_ascii(FILE *source)
{
    int line = 1;
    int before = 0;
    int waiting_for = 0; /* what ends the part that is being skipped: a quote, '\n' or '/' */
    int c;
    while ((c = getc(source)) != EOF) {
        if (waiting_for == 0 && c > 127)
            return line;
        if (c == '\n')
            line++;
        if (waiting_for == 0 && before == '/' && (c == '*' || c == '/')) {
            waiting_for = c == '*' ? '/' : '\n';
            c = 0; /* this character cannot also help to end the comment */
        } else if (waiting_for == 0 && (c == '"' || c == '\'')) {
            waiting_for = c;
        } else if (before == '\\' && waiting_for != '/') {
            c = 0; /* the second character of \" or \\ means nothing */
        } else if (c == waiting_for && (c != '/' || before == '*')) {
            waiting_for = 0;
            c = 0;
        }
        before = c;
    }
    return 0;
}

/* If the characters of a source keep it from compiling, says so in `text` and returns true. */
static bool describe_bad_source(const Checker *checker, const char *path, char *text)
{
    char name[STRING_SIZE];
    char start[3] = {' ', ' ', ' '};
    FILE *source = fopen(path, "rb");
    if (source == NULL)
        return false;
    name_of_file(path, name);
    const bool has_start = fread(start, 1, 3, source) == 3;
    if (!has_start || memcmp(start, "\xEF\xBB\xBF", 3) != 0) /* UTF-8 may begin with these bytes */
        rewind(source);
    const int line = find_line_not_ascii(source);
    fclose(source);

    if (memcmp(start, "\xFF\xFE", 2) == 0 || memcmp(start, "\xFE\xFF", 2) == 0 ||
        memchr(start, '\0', 2) != NULL)
        add(text, translate(checker, "%s is saved as UTF-16. Save it again as UTF-8."), name);
    else if (line > 0)
        add(text,
            translate(checker, "Line %d of %s has full-width punctuation, a no-break space or "
                               "another character that is not ASCII. Type that line again in "
                               "English input mode."),
            line, name);
    return text[0] != '\0';
}

static bool is_error_line(const char *line)
{
    return strstr(line, "error: ") || strstr(line, "undefined reference") ||
           strstr(line, "multiple definition") || strstr(line, "duplicate symbol");
}

static void report_compiler_error(const Checker *checker)
{
    static char messages[FILE_SIZE + 1];
    static Line first;
    char cause[STRING_SIZE] = "";
    char note[STRING_SIZE] = "";
    int i;
    read_file(checker->folder, "compiler-errors.txt", "", messages);
    const char *rest = next_line(messages, &first);
    while (rest != NULL && !is_error_line(first.text))
        rest = next_line(rest, &first);
    if (rest == NULL)
        next_line(messages, &first);

    for (i = 0; i < checker->source_count && cause[0] == '\0'; i++)
        describe_bad_source(checker, checker->sources[i], cause);
    if (strstr(messages, "multiple definition of `main'") || strstr(first.text, "symbol '_main'"))
        add(cause, "%s",
            translate(checker, "More than one file has a main(). Keep only the one to be marked."));

    say(checker, "Your program does not compile. Fix the first error first.");
    show(checker, "The compiler said:", messages);
    if (cause[0] != '\0')
        printf("\n%s\n", cause);
    add(note, translate(checker, "it does not compile: %.300s"),
        cause[0] != '\0' ? cause : first.text);
    write_for_script(checker, "note.txt", note);
}

/* ---- The two languages ---- */

static bool locale_is_chinese(void)
{
    const char *names[3] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    int i;
    for (i = 0; i < 3; i++) {
        const char *value = getenv(names[i]);
        if (value != NULL && value[0] != '\0')
            return strncmp(value, "zh", 2) == 0;
    }
    /* Windows sets none of those. Its locale has a name such as "Chinese_China.936". */
    const char *name = setlocale(LC_CTYPE, "");
    const bool chinese = name != NULL && (strstr(name, ".936") || strstr(name, "Simplified"));
    setlocale(LC_CTYPE, "C");
    return chinese;
}

/* Changes a sentence from UTF-8 to the encoding of the locale, which is GBK on a Chinese Windows.
 * If the locale has no Chinese, the sentence stays as it is. */
static void convert_to_locale(char *sentence)
{
    wchar_t wide[SENTENCE_SIZE];
    char converted[SENTENCE_SIZE];
    int length = 0;
    size_t i = 0;
    while (sentence[i] != '\0') {
        int code = (unsigned char)sentence[i++];
        if (code >= 0xE0 && strlen(&sentence[i]) >= 2) { /* a Chinese character has three bytes */
            code = (code & 0x0F) << 12 | (sentence[i] & 0x3F) << 6 | (sentence[i + 1] & 0x3F);
            i += 2;
        }
        wide[length++] = (wchar_t)code;
    }
    wide[length] = 0;
    setlocale(LC_CTYPE, "");
    if (wcstombs(converted, wide, SENTENCE_SIZE) < SENTENCE_SIZE)
        snprintf(sentence, SENTENCE_SIZE, "%s", converted);
    setlocale(LC_CTYPE, "C");
}

/* Reads the next line of chinese.txt that is not empty and not a comment. */
static bool read_sentence(FILE *file, char *sentence)
{
    while (fgets(sentence, SENTENCE_SIZE, file) != NULL) {
        sentence[strcspn(sentence, "\r\n")] = '\0';
        if (sentence[0] != '\0' && sentence[0] != '#')
            return true;
    }
    return false;
}

static void load_chinese(Checker *checker)
{
    char path[STRING_SIZE] = "";
    int count = 0;
    add(path, "%schinese.txt", checker->folder);
    FILE *file = fopen(path, "r");
    if (file == NULL)
        return;
    while (count < MOST_SENTENCES && read_sentence(file, checker->english[count]) &&
           read_sentence(file, checker->chinese[count])) {
        if (!checker->after_script) /* check.sh always writes UTF-8 */
            convert_to_locale(checker->chinese[count]);
        count++;
    }
    checker->sentence_count = count;
    fclose(file);
}

/* A sentence that has no translation stays in English. */
static const char *translate(const Checker *checker, const char *english)
{
    int i;
    for (i = 0; i < checker->sentence_count; i++)
        if (strcmp(checker->english[i], english) == 0)
            return checker->chinese[i];
    return english;
}

/* Like printf, but it translates the text, and ends the line. */
static void say(const Checker *checker, const char *english, ...)
{
    va_list arguments;
    va_start(arguments, english);
    vprintf(translate(checker, english), arguments);
    va_end(arguments);
    printf("\n");
}

/* ---- Text and files ---- */

/* Ends the checker with a message, which has one %s for the path. */
static void give_up(const Checker *checker, const char *english, const char *path)
{
    char shown[STRING_SIZE] = "";
    add(shown, "%s", path);
    make_printable(shown);
    fflush(stdout);
    fprintf(stderr, "checker: ");
    fprintf(stderr, translate(checker, english), shown);
    fprintf(stderr, "\n");
    exit(2);
}

/* The file is written only at the end. So if it is missing, Ctrl+C has stopped this. */
static int keep_start_of_input(const char *path)
{
    static char text[FILE_SIZE];
    const size_t bytes = fread(text, 1, FILE_SIZE, stdin);
    FILE *file = fopen(path, "wb");
    if (file == NULL)
        return 2;
    fwrite(text, 1, bytes, file);
    return fclose(file) == 0 ? 0 : 2;
}

/* Like printf, but it adds to the end of `text`, which has room for STRING_SIZE bytes. */
static void add(char *text, const char *format, ...)
{
    const size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, STRING_SIZE - length, format, arguments);
    va_end(arguments);
    text[STRING_SIZE - 1] = '\0'; /* an old Windows library leaves this out when the text is full */
}

static bool has_file(const char *folder, const char *name)
{
    static char text[FILE_SIZE + 1];
    return read_bytes(folder, name, "", text) >= 0;
}

/* Reads the start of a file. Returns how many bytes it read, or -1 if there is no such file. */
static long read_bytes(const char *folder, const char *name, const char *ending, char *text)
{
    char path[STRING_SIZE] = "";
    add(path, "%s%s%s", folder, name, ending);
    text[0] = '\0';
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return -1;
    const size_t bytes = fread(text, 1, FILE_SIZE, file);
    fclose(file);
    text[bytes] = '\0';
    return (long)bytes;
}

/* Leaves one kind of line end and one kind of space, and ? for each byte that cannot be shown. */
static void make_plain(char *text, long bytes)
{
    long i;
    for (i = 0; i < bytes; i++) {
        if (text[i] == '\r')
            text[i] = '\n';
        else if (text[i] == '\t')
            text[i] = ' ';
        else if (text[i] != '\n' && !isprint((unsigned char)text[i]))
            text[i] = '?';
    }
}

static long read_file(const char *folder, const char *name, const char *ending, char *text)
{
    const long bytes = read_bytes(folder, name, ending, text);
    make_plain(text, bytes);
    return bytes;
}

/* Copies the next line that is not blank. Returns the rest of the text, or NULL if it had ended. */
static const char *next_line(const char *text, Line *line)
{
    line->text[0] = line->symbols[0] = '\0';
    while (text != NULL && text[0] != '\0') {
        int length = 0;
        int symbols = 0;
        for (; *text != '\0' && *text != '\n'; text++) {
            if (length < STRING_SIZE - 1)
                line->text[length++] = *text;
            if (*text != ' ' && symbols < STRING_SIZE - 1)
                line->symbols[symbols++] = *text;
        }
        while (length > 0 && line->text[length - 1] == ' ')
            length--;
        line->text[length] = line->symbols[symbols] = '\0';
        if (symbols > 0)
            return text;
        if (*text == '\n')
            text++;
    }
    return NULL;
}

static void make_printable(char *text)
{
    for (; *text != '\0'; text++)
        if (!isprint((unsigned char)*text))
            *text = '?';
}

/* Adds a line to one of the files from which check.sh and mark.sh make their CSV. */
static void write_for_script(const Checker *checker, const char *name, const char *line)
{
    char path[STRING_SIZE] = "";
    if (!checker->after_script)
        return;
    add(path, "%s%s", checker->folder, name);
    FILE *file = fopen(path, "ab");
    if (file == NULL || fprintf(file, "%s\n", line) < 0 || fclose(file) != 0)
        give_up(checker, "cannot write the file %s", name);
}
