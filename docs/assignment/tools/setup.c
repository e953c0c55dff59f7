/* Part of the checker: finds the cases and the program. */
#include "checker.h"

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
    const char *paths[3] = {"", checker_source, ""};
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
