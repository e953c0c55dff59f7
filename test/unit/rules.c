/* The rules, on boards small enough to check by eye. */
#include "unit.h"

#include "../../full/game/timer.h"

#include <string.h>

static Game game;
static const Board *const board = &game.board;

static void a_number_opens_alone_and_a_zero_spreads(void)
{
    start_on(&game, "..*./..../....");
    play(&game, DO_OPEN, 1, 2);
    EXPECT_TEXT(rows_shown(board), "*1**/****/****");
    play(&game, DO_OPEN, 3, 1);
    EXPECT_TEXT(rows_shown(board), "01**/0111/0000");
    EXPECT_THAT(play(&game, DO_OPEN, 3, 1), ==, IGNORED);
    EXPECT_THAT(game.move_count, ==, 2);
}

static void a_flag_stops_the_spread_and_a_question_mark_does_not(void)
{
    start_on(&game, ".....*");
    play(&game, DO_QUESTION, 1, 2);
    play(&game, DO_FLAG, 1, 3);
    play(&game, DO_OPEN, 1, 1);
    EXPECT_TEXT(rows_shown(board), "00F***");
    EXPECT_THAT(play(&game, DO_OPEN, 1, 3), ==, IGNORED);
}

static void marks_toggle_and_replace_each_other(void)
{
    start_on(&game, ".*.");
    play(&game, DO_FLAG, 1, 2);
    EXPECT_TEXT(rows_shown(board), "*F*");
    EXPECT_THAT(board->flags, ==, 1);
    play(&game, DO_QUESTION, 1, 2);
    EXPECT_TEXT(rows_shown(board), "*?*");
    EXPECT_THAT(board->flags, ==, 0);
    play(&game, DO_QUESTION, 1, 2);
    play(&game, DO_OPEN, 1, 1);
    EXPECT_THAT(play(&game, DO_FLAG, 1, 1), ==, IGNORED);
    EXPECT_TEXT(rows_shown(board), "1**");
}

static void a_chord_needs_exactly_its_flags(void)
{
    start_on(&game, "*../.../..*");
    play(&game, DO_OPEN, 1, 2);
    EXPECT_THAT(play(&game, DO_CHORD, 1, 2), ==, IGNORED);
    EXPECT_THAT(play(&game, DO_CHORD, 3, 1), ==, IGNORED);
    play(&game, DO_FLAG, 1, 1);
    play(&game, DO_FLAG, 2, 1);
    EXPECT_THAT(play(&game, DO_CHORD, 1, 2), ==, IGNORED);
    play(&game, DO_FLAG, 2, 1);
    EXPECT_THAT(play(&game, DO_CHORD, 1, 2), ==, PLAYED);
    EXPECT_TEXT(rows_shown(board), "F10/121/***");
}

static void a_chord_on_a_wrong_flag_loses(void)
{
    start_on(&game, "*./..");
    play(&game, DO_OPEN, 2, 2);
    play(&game, DO_FLAG, 1, 2);
    play(&game, DO_CHORD, 2, 2);
    EXPECT_TEXT(rows_shown(board), "XF/11");
    EXPECT_THAT(board_state(board), ==, LOST);
    EXPECT_THAT(play(&game, DO_FLAG, 1, 2), ==, REFUSED);
}

static void only_open_cells_win(void)
{
    start_on(&game, ".*.");
    play(&game, DO_FLAG, 1, 2);
    play(&game, DO_OPEN, 1, 1);
    EXPECT_THAT(board_state(board), ==, PLAYING);
    play(&game, DO_OPEN, 1, 3);
    EXPECT_THAT(board_state(board), ==, WON);
}

static void three_bv_counts_regions_and_lone_numbers(void)
{
    start_seeded(&game, 9, 9, 10, 1);
    EXPECT_THAT(board_3bv(board), ==, 0);
    start_on(&game, "..*.*..");
    play(&game, DO_FLAG, 1, 1);
    EXPECT_THAT(board_3bv(board), ==, 3);
    start_on(&game, "../..");
    EXPECT_THAT(board_3bv(board), ==, 1);
}

static void mines_are_laid_by_the_first_opening_and_then_stay(void)
{
    start_seeded(&game, 9, 9, 10, 1);
    play(&game, DO_FLAG, 5, 5);
    EXPECT_THAT(play(&game, DO_OPEN, 5, 5), ==, IGNORED);
    EXPECT(!board->laid);
    play(&game, DO_OPEN, 1, 1);
    EXPECT_THAT(board->show[1][1], ==, ZERO);
    play(&game, DO_UNDO, 0, 0);
    EXPECT(board->laid);
    EXPECT_THAT(board->opened, ==, 0);
}

static void a_full_board_keeps_only_the_first_cell_free(void)
{
    start_seeded(&game, 3, 3, 8, 1);
    play(&game, DO_OPEN, 2, 2);
    EXPECT_TEXT(rows_shown(board), "***/*8*/***");
    EXPECT_THAT(board_state(board), ==, WON);
}

/* 2 mines fit 10 ways on the 5 cells that a safe first move leaves. */
static void every_layout_is_equally_likely(void)
{
    int seen[64] = {0};
    int layouts = 0;
    for (uint32_t seed = 0; seed < 10000; seed++) {
        Random random = {seed};
        int bits = 0;
        board_init(&game.board, 1, 6, 2);
        board_lay(&game.board, &random, FIRST_SAFE, (Cell){1, 3});
        for (int col = 1; col <= 6; col++)
            bits = 2 * bits + (board->mine[1][col] == MINE);
        seen[bits]++;
    }
    for (int bits = 0; bits < 64; bits++) {
        layouts += seen[bits] > 0;
        EXPECT(seen[bits] == 0 || (seen[bits] > 880 && seen[bits] < 1120));
    }
    EXPECT_THAT(layouts, ==, 10);
}

static void a_move_past_the_limit_is_refused(void)
{
    start_on(&game, ".*");
    for (int i = 0; i < MAX_MOVES; i++)
        play(&game, DO_FLAG, 1, 2);
    EXPECT_THAT(game.move_count, ==, MAX_MOVES);
    EXPECT_THAT(play(&game, DO_FLAG, 1, 2), ==, REFUSED);
    EXPECT_THAT((size_t)game.move_capacity * sizeof(Move) +
                    (size_t)game.change_capacity * sizeof(Change),
                <=, (size_t)64 * MAX_MOVES);
    EXPECT_THAT(play(&game, DO_UNDO, 0, 0), ==, PLAYED);
}

static void direct_calls_never_overrun_the_changes(void)
{
    static Change made[ROWS * COLS];
    board_init(&game.board, ROWS, COLS, 1);
    board_add_mine(&game.board, 1, 1);
    check(&game.board, ROWS, COLS);
    memcpy(made, board->changes, sizeof made);
    move_undo(&game.board, made, board->changed);
    check(&game.board, ROWS, COLS);
    EXPECT_THAT(board->changed, ==, ROWS * COLS);
    EXPECT_THAT(board_state(board), ==, WON);
}

static void the_clock_starts_at_the_first_opening_and_never_runs_back(void)
{
    Timer timer = {0};
    start_seeded(&game, 9, 9, 10, 1);
    timer_update(&timer, board, 100);
    timer_update(&timer, board, 150);
    EXPECT(!timer.running);
    EXPECT_THAT(timer.seconds, ==, 0);
    play(&game, DO_OPEN, 1, 1);
    timer_update(&timer, board, 200);
    timer_update(&timer, board, 242);
    EXPECT_THAT(timer.started, ==, 200);
    EXPECT_THAT(timer.seconds, ==, 42);
    timer_update(&timer, board, 10);
    EXPECT_THAT(timer.seconds, ==, 42);
}

void rules_tests(void)
{
    RUN(a_number_opens_alone_and_a_zero_spreads);
    RUN(a_flag_stops_the_spread_and_a_question_mark_does_not);
    RUN(marks_toggle_and_replace_each_other);
    RUN(a_chord_needs_exactly_its_flags);
    RUN(a_chord_on_a_wrong_flag_loses);
    RUN(only_open_cells_win);
    RUN(three_bv_counts_regions_and_lone_numbers);
    RUN(mines_are_laid_by_the_first_opening_and_then_stay);
    RUN(a_full_board_keeps_only_the_first_cell_free);
    RUN(every_layout_is_equally_likely);
    RUN(a_move_past_the_limit_is_refused);
    RUN(direct_calls_never_overrun_the_changes);
    RUN(the_clock_starts_at_the_first_opening_and_never_runs_back);
    game_free(&game);
}
