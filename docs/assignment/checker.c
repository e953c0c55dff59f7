/* The checker. It tries your program on every case in the folder "cases", and says what is wrong.
 * Build mine.c first. Then open this file in your IDE, and run it. You do not need to read it.
 *
 *     checker [--lang en|zh] [PROGRAM]
 *
 * The status is 0 if all cases pass, 1 if not, and 2 if the check could not be done.
 * It is also started with --keep (see tools/command.c) and --report (see tools/script.c). */

/* The parts are included here, so that an IDE builds the checker with no project. */
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "tools/causes.c"
#include "tools/command.c"
#include "tools/compare.c"
#include "tools/encoding.c"
#include "tools/explain.c"
#include "tools/language.c"
#include "tools/program.c"
#include "tools/report.c"
#include "tools/run.c"
#include "tools/script.c"
#include "tools/setup.c"
#include "tools/source.c"
#include "tools/text.c"
/* NOLINTEND(bugprone-suspicious-include) */

int main(int argc, char **argv)
{
    /* Large variables are "static" in the checker, because the stack on Windows is small. */
    static Setup setup;
    static Results results;
    if (argc == 3 && strcmp(argv[1], "--keep") == 0)
        return keep_start_of_input(argv[2]);

    read_arguments(&setup, argc, argv, __FILE__);
    if (setup.after_script)
        return report_for_script(&setup, &results);

    find_program(&setup);
    run_cases(&setup, &results);
    print_report(&setup, &results);
    print_reminder_to_build(&setup, results.failed);
    if (ON_WINDOWS && results.stopped) { /* after Ctrl+C, Dev-C++ does not keep the window open */
        say(&setup, "Press Enter to close this window.");
        fflush(stdout);
        getchar();
    }
    return results.failed ? 1 : 0;
}
