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
static const char checker_source[] = __FILE__;

/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "tools/checker.h"

#include "tools/setup.c"
#include "tools/run.c"
#include "tools/compare.c"
#include "tools/explain.c"
#include "tools/report.c"
#include "tools/source.c"
#include "tools/language.c"
#include "tools/text.c"
/* NOLINTEND(bugprone-suspicious-include) */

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
