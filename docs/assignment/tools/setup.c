/* Part of the checker: reads the arguments, and finds the assignment's folder. */
#include "checker.h"

#include <time.h>

/* Tries the current folder, then the folder of checker.c, then the folder of the built checker. An
 * IDE may start the checker anywhere, but it gives the compiler the whole path of checker.c. */
static void find_folder(Setup *setup, const char *checker_source)
{
    const char *paths[3] = {"", "", ""};
    int i;
    paths[1] = checker_source;
    paths[2] = setup->self;
    for (i = 0; i < 3; i++) {
        copy_folder_of(paths[i], setup->folder);
        if (has_file(setup->folder, CHINESE_FILE))
            return;
    }
    give_up(setup, "keep checker.c in the assignment's folder, beside cases and %s", "tools");
}

/* Two checkers may run in one folder at once, so each needs a file name of its own. */
static void choose_output_file(Setup *setup)
{
    char unique[PATH_SIZE] = "";
#ifdef _WIN32
    tmpnam(unique); /* this name is made from the number of the process */
#else /* here the linker warns about tmpnam, but addresses differ from one run to the next */
    snprintf(unique, PATH_SIZE, "%p-%ld", (const void *)setup->self, (long)clock());
#endif
    snprintf(setup->output_file, PATH_SIZE, "checker-%.100s.tmp", name_of_file(unique));
}

void read_arguments(Setup *setup, int argc, char **argv, const char *checker_source)
{
    const char *language = locale_is_chinese() ? "zh" : "en";
    int next = 1;
    setup->self = argv[0];
    if (argc >= 3 && strcmp(argv[1], "--lang") == 0) {
        language = argv[2];
        next = 3;
    }
    setup->after_script = argc == next + 3 && strcmp(argv[next], "--report") == 0;
    if (setup->after_script) {
        snprintf(setup->folder, PATH_SIZE, "%s", argv[next + 1]);
        setup->source_folder = argv[next + 2];
        next = argc;
    } else {
        setup->writes_gbk = locale_uses_gbk();
        find_folder(setup, checker_source);
        choose_output_file(setup);
    }
    if (next < argc && argv[next][0] != '-') {
        snprintf(setup->program, PATH_SIZE, "%s", argv[next]);
        next++;
    }
    if (strcmp(language, "zh") == 0)
        load_chinese(setup);
    if (next < argc || (strcmp(language, "en") != 0 && strcmp(language, "zh") != 0))
        give_up(setup, "run it as: %s", "checker [--lang en|zh] [PROGRAM]");
}
