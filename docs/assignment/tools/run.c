/* Part of the checker: runs the program on each case, when there is no check.sh to do it. */
#include "checker.h"

#include <signal.h>

/* Gets the names of the .in files, one on each line. Standard C cannot list a folder. */
static void list_cases(const Setup *setup, char *list)
{
    char command[STRING_SIZE] = "";
    if (ON_WINDOWS) {
        add(command, "dir /b ");
        add_path(setup, command, setup->folder, "cases\\*.in");
    } else {
        add(command, "(CDPATH= cd -- ");
        add_path(setup, command, setup->folder, "cases");
        add(command, " && printf '%%s\\n' *.in)");
    }
    const long bytes = run_and_keep(setup, command, list);
    if (bytes < 0)
        give_up(setup, "cannot write the file %s in the assignment's folder", setup->output_file);
    if (bytes == 0 || list[0] == '*')
        give_up(setup, "there is no .in file in the folder %s", "cases");
}

/* Adds: 'program' < 'cases/NAME.in' */
static void add_program(const Setup *setup, char *command, const Case *test)
{
    char input[STRING_SIZE] = "";
    const bool bare_name = !ON_WINDOWS && strchr(setup->program, '/') == NULL;
    add(input, ON_WINDOWS ? "cases\\%s.in" : "cases/%s.in", test->name);
    add_path(setup, command, bare_name ? "./" : "", setup->program);
    add(command, " < ");
    add_path(setup, command, setup->folder, input);
}

/* Ctrl+C stops the student's program. The checker goes on, so that it can show the case. */
static void on_ctrl_c(int signal_number)
{
    (void)signal_number;
}

static void run_case(const Setup *setup, Case *test)
{
    char command[STRING_SIZE] = "";
    char name[STRING_SIZE];
    printf("\r%s %-65s", translate(setup, "Running:"), printable(setup, test->name, 65, name));
    add_program(setup, command, test);
    signal(SIGINT, on_ctrl_c);
    const long bytes = run_and_keep(setup, command, test->output);
    signal(SIGINT, SIG_DFL);
    test->verdict = bytes < 0 ? NOT_FINISHED : judge_output(test, bytes);
}

/* A pipe hides how a program ended. So a case is run again without one, to see if it crashes. */
static bool crashes(const Setup *setup, const Case *test)
{
    char command[STRING_SIZE] = "";
    add_program(setup, command, test);
    if (ON_WINDOWS) {
        add(command, " >NUL 2>NUL");
        return run_command(command) < -1; /* a crash has a code such as 0xC0000005 */
    }
    add(command, " >/dev/null; test $? -lt 127 -o $? -gt 159");
    return run_command(command) != 0;
}

void run_cases(const Setup *setup, Results *results)
{
    static char list[TEXT_SIZE];
    static Case test;
    static Line line;
    const char *rest = list;
    list_cases(setup, list);
    while ((rest = next_line(rest, &line)) != NULL) {
        read_case(setup, line.text, &test);
        if (!results->stopped)
            run_case(setup, &test);
        /* On Windows, a program that prints without end must be stopped with Ctrl+C too. */
        if (test.verdict == NOT_FINISHED || (ON_WINDOWS && test.verdict == ENDLESS_OUTPUT))
            results->stopped = true;
        add_result(results, &test);
    }
    printf("\r%79s\r", "");
    if (results->shown.verdict == WRONG_OUTPUT && crashes(setup, &results->shown))
        results->shown.verdict = CRASHED;
}
