/* Prints "ok NAME" or "FAIL NAME" for each test, after its first check that failed. test/run.sh
 * adds them up. */
#include "unit.h"

#include <stdio.h>
#include <string.h>

static bool failed;

/* True if this is the first check of its test to fail, and so the one to be shown. */
static bool is_first_failure(bool holds)
{
    const bool first = !holds && !failed;
    failed = failed || !holds;
    return first;
}

void expect(bool holds, const char *what, const char *file, int line)
{
    if (is_first_failure(holds))
        printf("%s:%d: %s\n", file, line, what);
}

void expect_number(long long got, const char *relation, long long want, const char *what,
                   const char *file, int line)
{
    const int found = got < want ? '<' : got > want ? '>' : '=';
    const bool holds = relation[0] == '!' ? found != '=' : strchr(relation, found) != NULL;
    if (is_first_failure(holds))
        printf("%s:%d: %s is %lld, but should be %s %lld\n", file, line, what, got, relation, want);
}

void expect_text(const char *got, const char *want, const char *what, const char *file, int line)
{
    if (is_first_failure(strcmp(got, want) == 0))
        printf("%s:%d: %s\n  is        \"%s\"\n  should be \"%s\"\n", file, line, what, got, want);
}

void run(void (*test)(void), const char *name)
{
    failed = false;
    test();
    printf("%s %s\n", failed ? "FAIL" : "ok", name);
    fflush(stdout);
}

void start_seeded(Game *game, int rows, int cols, int mines, uint32_t seed)
{
    const Settings settings = {.rows = rows, .cols = cols, .mines = mines, .seed = seed};
    game_start(game, &settings);
}

void start_on(Game *game, const char *rows)
{
    Layout layout = {.rows = 1};
    Problem problem = {.language = ENGLISH};
    for (; *rows != '\0'; rows++) {
        if (*rows == '/') {
            layout.rows++;
            layout.cols = 0;
        } else {
            layout.mine[layout.rows][++layout.cols] = *rows == '*';
        }
    }
    start_seeded(game, 9, 9, 10, 0);
    EXPECT(game_use_layout(game, &layout, &problem));
}

Outcome play(Game *game, Action action, int row, int col)
{
    Problem problem = {.language = ENGLISH};
    return game_play(game, (Command){.action = action, .cell = {row, col}}, &problem);
}

Cell random_cell(Random *random, const Board *board)
{
    const int row = 1 + random_below(random, board->rows);
    return (Cell){row, 1 + random_below(random, board->cols)};
}

const char *rows_shown(const Board *board)
{
    static char rows[ROWS * (COLS + 1) + 1];
    int used = 0;
    for (int row = 1; row <= board->rows; row++)
        used +=
            sprintf(&rows[used], "%s%.*s", row > 1 ? "/" : "", board->cols, &board->show[row][1]);
    return rows;
}

int main(void)
{
    rules_tests();
    property_tests();
    judging_tests();
    reading_tests();
    event_tests();
    wording_tests();
    message_tests();
    solver_tests();
    argument_tests();
    return 0;
}
