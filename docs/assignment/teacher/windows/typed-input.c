/* For mark.sh, which links this into the games of part two. On Windows, fflush(stdin) and
 * rewind(stdin) drop what is left of the line that was typed. These do the same at a terminal.
 * Input from a pipe or a file is left alone, because all of it would be lost. On Linux, cin.sync()
 * calls this fflush() too.
 *
 * Both are "weak", so a student's own function with the same name wins. */
#if defined __linux__ || defined __APPLE__

#define _GNU_SOURCE /* NOLINT: the library chose this name */
#include <stdbool.h>
#include <stdio.h>

/* The project includes only standard headers, so the system's functions are declared here. */
int isatty(int descriptor);

#ifdef __linux__
void __fpurge(FILE *stream); /* NOLINT: the library chose this name */
#define drop_input __fpurge
#define library_fflush fflush_unlocked
#else
void *dlsym(void *where, const char *name);
#define NEXT_LIBRARY ((void *)-1) /* RTLD_NEXT */
#define drop_input fpurge
#define library_fflush ((int (*)(FILE *))dlsym(NEXT_LIBRARY, "fflush"))
#endif

static bool is_terminal_input(const FILE *stream)
{
    return stream == stdin && isatty(0);
}

__attribute__((weak)) int fflush(FILE *stream)
{
    if (!is_terminal_input(stream))
        return library_fflush(stream);
    drop_input(stream);
    return 0;
}

__attribute__((weak)) void rewind(FILE *stream)
{
    if (is_terminal_input(stream))
        drop_input(stream);
    else
        fseek(stream, 0, SEEK_SET);
    clearerr(stream);
}

#endif
