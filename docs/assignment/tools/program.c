/* Part of the checker: finds the student's program, and notices if it is older than its source. */
#include "checker.h"

#include <limits.h>

/* A source must not be run: Windows would open it in an editor, once for each case. */
static bool is_program(const Setup *setup, const char *path)
{
    static char start[TEXT_SIZE];
    char command[STRING_SIZE] = "test -x ";
    if (read_as_plain_text("", path, "", start) <= 0)
        return false;
    if (ON_WINDOWS)
        return starts_with(start, "MZ"); /* every .exe file begins with these letters */
    add_path(setup, command, "", path);
    return run_command(command) == 0;
}

/* If the characters in a source keep it from compiling, says so. */
static void print_why_not_built(const Setup *setup, const char *folder, const char *source)
{
    char text[STRING_SIZE] = "";
    if (describe_bad_source(setup, folder, source, LONG_MAX, text))
        printf("%s\n", text);
}

/* A path that is dragged into the window comes in quotes. On macOS it has a \ before each space. */
static void ask_for_program(Setup *setup)
{
    char typed[PATH_SIZE] = "";
    size_t from, to = 0;
    say(setup, "There is no mine.exe or mine in the assignment's folder.");
    say(setup, "Drag your built program into this window, or type its path. Then press Enter.");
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
        setup->program[to++] = typed[from];
    }
    setup->program[to] = '\0';
}

void find_program(Setup *setup)
{
    const char *names[2] = {"mine.exe", "mine"};
    char path[STRING_SIZE] = "";
    int i;
    for (i = 0; i < 2 && setup->program[0] == '\0'; i++) {
        snprintf(path, STRING_SIZE, "%s%s", setup->folder, names[i]);
        if (is_program(setup, path))
            snprintf(setup->program, PATH_SIZE, "%.*s", PATH_SIZE - 1, path);
    }
    if (setup->program[0] == '\0') {
        print_why_not_built(setup, setup->folder, "mine.c");
        ask_for_program(setup);
    }
    if (setup->program[0] == '\0')
        give_up(setup, "build %s first, and then run the checker again", "mine.c");
    if (!is_program(setup, setup->program))
        give_up(setup, "this is not a program that has been built: %s", setup->program);

    say(setup, "Checking %s", printable(setup, setup->program, PATH_SIZE, path));
    say(setup, "If one case takes more than 10 seconds, press Ctrl+C to stop it.");
    printf("\n");
}

/* Standard C cannot read the time of a file, so this asks the system. */
static bool is_newer_than_program(const Setup *setup, const char *folder, const char *source)
{
    static char list[TEXT_SIZE];
    static Line line;
    char command[STRING_SIZE] = "";
    if (!ON_WINDOWS) {
        add(command, "test ");
        add_path(setup, command, folder, source);
        add(command, " -nt ");
        add_path(setup, command, "", setup->program);
        return run_command(command) == 0;
    }
    add(command, "dir /b /o:d "); /* this lists the oldest file first */
    add_path(setup, command, folder, "*");
    run_and_keep(setup, command, list);
    const char *rest = list;
    bool program_came_first = false;
    while ((rest = next_line(rest, &line)) != NULL) {
        if (same_ignoring_case(line.text, source))
            return program_came_first;
        if (same_ignoring_case(line.text, name_of_file(setup->program)))
            program_came_first = true;
    }
    return false;
}

/* A build that fails leaves the old program where it was. */
void print_reminder_to_build(const Setup *setup, bool failed)
{
    const char *sources[2] = {"mine.c", "mine.cpp"};
    char folder[PATH_SIZE];
    int i;
    copy_folder_of(setup->program, folder);
    for (i = 0; i < 2; i++) {
        if (is_newer_than_program(setup, folder, sources[i])) {
            printf("\n");
            print_why_not_built(setup, folder, sources[i]);
            say(setup, "This report is about an OLD program. Your last change is not built yet.");
            say(setup, "Build %s again, fix any compiler errors, and run the checker again.",
                sources[i]);
            return;
        }
    }
    if (failed && !has_file(folder, CHINESE_FILE)) {
        printf("\n");
        say(setup, "After each change, build your program again before you run the checker.");
    }
}
