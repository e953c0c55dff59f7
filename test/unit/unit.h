/* A test is a function that makes checks, such as EXPECT_THAT(count, <, 3). Each file hands its
 * tests to RUN. */
#ifndef UNIT_H
#define UNIT_H

#include "../../full/game/game.h"

#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)
#define EXPECT_THAT(got, relation, want) \
    expect_number((long long)(got), #relation, (long long)(want), #got, __FILE__, __LINE__)
#define EXPECT_TEXT(got, want) expect_text(got, want, #got, __FILE__, __LINE__)
#define RUN(test) run(test, #test)

void expect(bool holds, const char *what, const char *file, int line);
void expect_number(long long got, const char *relation, long long want, const char *what,
                   const char *file, int line);
void expect_text(const char *got, const char *want, const char *what, const char *file, int line);
void run(void (*test)(void), const char *name);

/* A game on a layout written with '/' between its rows, such as ".*./...". The caller frees it. */
void start_on(Game *game, const char *rows);
void start_seeded(Game *game, int rows, int cols, int mines, uint32_t seed);
Outcome play(Game *game, Action action, int row, int col);
Cell random_cell(Random *random, const Board *board);
const char *rows_shown(const Board *board); /* in the same form, until the next call */

void rules_tests(void);
void property_tests(void);
void judging_tests(void);
void reading_tests(void);
void event_tests(void);
void wording_tests(void);
void message_tests(void);
void solver_tests(void);
void argument_tests(void);

#endif
