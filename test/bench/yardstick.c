/* What "make bench" measures against, and with. This one file uses POSIX.
 *
 *   yardstick scan          reads moves with scanf, a letter if any and a pair, and does no more
 *   yardstick draw          also prints an expert board after each, with a printf for each cell
 *   yardstick flags         reads only "f ROW COL" lines, which takes just one scanf for each
 *   yardstick run PROGRAM   runs a program with its output thrown away, then prints the processor
 *                           time in microseconds, the peak memory in KiB, and the real time
 */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the name is POSIX's own */

#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static bool flagged[100][100];

static void draw(void)
{
    for (int row = 0; row <= 16; row++) {
        printf("%2d", row);
        for (int col = 1; col <= 30; col++)
            if (row == 0)
                printf("%3d", col);
            else
                printf("%3c", flagged[row][col] ? 'F' : '*');
        putchar('\n');
    }
}

static int read_moves(bool drawing)
{
    unsigned row = 0;
    unsigned col = 0;
    char letter[2];
    while (scanf(" %1[fc?]", letter) != EOF && scanf("%2u%2u", &row, &col) == 2) {
        flagged[row % 100][col % 100] = !flagged[row % 100][col % 100];
        if (drawing)
            draw();
    }
    return feof(stdin) ? 0 : 1;
}

static int read_flags(void)
{
    unsigned row = 0;
    unsigned col = 0;
    while (scanf(" f%2u%2u", &row, &col) == 2)
        flagged[row % 100][col % 100] = true;
    return feof(stdin) ? 0 : 1;
}

static int run(char **command)
{
    int status = 1;
    struct rusage usage;
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    if (fork() == 0) {
        if (freopen("/dev/null", "w", stdout) != NULL)
            execvp(command[0], command);
        _exit(127);
    }
    if (wait(&status) < 0 || status != 0 || getrusage(RUSAGE_CHILDREN, &usage) != 0)
        return 1;
    clock_gettime(CLOCK_MONOTONIC, &end);
    printf("%ld %ld %ld\n",
           (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000L + usage.ru_utime.tv_usec +
               usage.ru_stime.tv_usec,
           usage.ru_maxrss,
           (end.tv_sec - start.tv_sec) * 1000000L + (end.tv_nsec - start.tv_nsec) / 1000);
    return 0;
}

int main(int argc, char **argv)
{
    if (argc > 2 && strcmp(argv[1], "run") == 0)
        return run(&argv[2]);
    if (argc > 1 && strcmp(argv[1], "flags") == 0)
        return read_flags();
    return read_moves(argc > 1 && strcmp(argv[1], "draw") == 0);
}
