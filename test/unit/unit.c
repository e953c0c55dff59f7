/* Prints "ok NAME" or "FAIL NAME" for each test; test/run.sh adds them up. */
#include "unit.h"

#include <stdio.h>

static int failed_checks;

void expect(bool holds, const char *what, const char *file, int line)
{
    if (!holds && ++failed_checks <= 20)
        printf("%s:%d: %s\n", file, line, what);
}

void run(void (*test)(void), const char *name)
{
    const int before = failed_checks;
    test();
    printf("%s %s\n", failed_checks == before ? "ok" : "FAIL", name);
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

bool shows(const Board *board, const char *rows)
{
    for (int row = 1; row <= board->rows; row++, rows++)
        for (int col = 1; col <= board->cols; col++)
            if (board->show[row][col] != *rows++)
                return false;
    return true;
}

int main(void)
{
    rules_tests();
    property_tests();
    reading_tests();
    wording_tests();
    message_tests();
    solver_tests();
    return failed_checks > 0;
}
