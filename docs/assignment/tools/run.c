/* Part of the checker: runs the cases. */
#include "checker.h"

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
