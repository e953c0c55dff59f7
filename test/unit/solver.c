/* The solver, against brute force and against the real mines. */
#include "unit.h"

#include "../../full/solver/fifty.h"
#include "../../full/solver/outlook.h"

#include <stdlib.h>
#include <string.h>

static Game game;
static const Board *const board = &game.board;
static Solver solver;

/* Every layout of the mines on the closed cells of `board`, one by one. */
typedef struct {
    Board trial;
    long fits;
    long mined[ROWS + 2][COLS + 2];
    Board last_fit;
} Brute;

static Brute brute;

static void try_layout(void)
{
    for (int row = 1; row <= board->rows; row++)
        for (int col = 1; col <= board->cols; col++)
            if (is_number(board->show[row][col]) &&
                brute.trial.mine[row][col] != board->show[row][col])
                return;
    brute.fits++;
    memcpy(brute.last_fit.mine, brute.trial.mine,
           (size_t)(board->rows + 1) * sizeof board->mine[0]);
    for (int row = 1; row <= board->rows; row++)
        for (int col = 1; col <= board->cols; col++)
            brute.mined[row][col] += brute.trial.mine[row][col] == MINE;
}

static void lay_from(int first, int mines)
{
    if (mines == 0)
        try_layout();
    for (int i = first; mines > 0 && i < board->rows * board->cols; i++) {
        const Cell cell = {1 + i / board->cols, 1 + i % board->cols};
        if (is_closed(board->show[cell.row][cell.col])) {
            board_add_mine(&brute.trial, cell.row, cell.col);
            lay_from(i + 1, mines - 1);
            board_remove_mine(&brute.trial, cell.row, cell.col);
        }
    }
}

/* A 4x5 game with a few safe cells open and a flag that may be wrong; false if that wins it. */
static bool small_position(Random *random, uint32_t seed)
{
    start_seeded(&game, 4, 5, 3 + random_below(random, 4), seed);
    game.settings.first = FIRST_SAFE;
    for (int i = random_below(random, 7); i >= 0; i--) {
        const Cell cell = random_cell(random, board);
        if (board->mine[cell.row][cell.col] != MINE)
            play(&game, DO_OPEN, cell.row, cell.col);
    }
    const Cell flag = random_cell(random, board);
    play(&game, DO_FLAG, flag.row, flag.col);
    memset(&brute, 0, sizeof brute);
    board_init(&brute.trial, 4, 5, board->mines);
    brute.last_fit = *board;
    lay_from(0, board->mines);
    return !game_is_over(&game);
}

static void odds_and_hints_agree_with_brute_force(void)
{
    Random random = {4};
    for (uint32_t seed = 0; seed < 400; seed++) {
        if (!small_position(&random, seed))
            continue;
        const Hint hint = game_hint(&game, &solver);
        const Odds *odds = solver_odds(&solver, view_of(board));
        bool provable = false;
        int wrong_flags = 0;
        for (int i = 0; i < 20; i++) {
            const Cell cell = {1 + i / 5, 1 + i % 5};
            const long mined = brute.mined[cell.row][cell.col];
            const int risk = odds->risk[cell.row][cell.col];
            EXPECT_THAT(llabs(risk - (long long)mined * CERTAIN / brute.fits), <=, 1);
            EXPECT_THAT((risk == 0), ==, (mined == 0));
            EXPECT_THAT((risk == CERTAIN), ==, (mined == brute.fits));
            provable = provable || (is_closed(board->show[cell.row][cell.col]) && mined == 0);
            wrong_flags += board->show[cell.row][cell.col] == FLAG && mined == 0;
        }
        EXPECT(odds->exact);
        EXPECT_THAT((hint.risk == 0), ==, provable);
        EXPECT_THAT(hint.wrong_flags.count, ==, wrong_flags);
        EXPECT_THAT(abs(hint.risk - odds->risk[hint.cell.row][hint.cell.col]), <=, 1);
        EXPECT_THAT(hint.risk, <, CERTAIN);
    }
}

static void layouts_that_look_the_same_get_the_same_hint(void)
{
    Random random = {5};
    int different = 0;
    for (uint32_t seed = 0; seed < 200; seed++) {
        if (!small_position(&random, seed))
            continue;
        const Hint first = game_hint(&game, &solver);
        different += memcmp(board->mine, brute.last_fit.mine, sizeof board->mine) != 0;
        game.board = brute.last_fit;
        const Hint second = game_hint(&game, &solver);
        EXPECT_THAT(first.cell.row, ==, second.cell.row);
        EXPECT_THAT(first.cell.col, ==, second.cell.col);
        EXPECT_THAT(first.risk, ==, second.risk);
        EXPECT_THAT(first.argument.count, ==, second.argument.count);
    }
    EXPECT_THAT(different, >, 100);
}

/* The solver keeps its clues between looks, whatever happens to the game meanwhile. */
static void kept_clues_never_outlive_their_numbers(void)
{
    Random random = {6};
    for (uint32_t seed = 0; seed < 300; seed++) {
        if (!small_position(&random, seed))
            continue;
        solver_moves(&solver, view_of(board)); /* a look whose moves are not made */
        const bool guessed = solver_moves(&solver, view_of(board)) > 0;
        for (int i = 0; i < solver.moves.count; i++) {
            const Cell cell = solver.moves.cells[i];
            EXPECT(is_closed(board->show[cell.row][cell.col]));
            EXPECT_THAT(guessed, ==, (brute.mined[cell.row][cell.col] > 0));
        }
        EXPECT_THAT(guessed, ==, (game_hint(&game, &solver).risk > 0));
    }
}

/* Real positions with one number changed: about half of them are impossible. */
static void a_position_fits_just_when_brute_force_finds_a_layout(void)
{
    Random random = {7};
    int impossible = 0;
    for (uint32_t seed = 0; seed < 600; seed++) {
        small_position(&random, seed);
        Cell cell = random_cell(&random, board);
        game.board.show[cell.row][cell.col] = (char)(ZERO + 1 + random_below(&random, 3));
        brute.fits = 0;
        lay_from(0, board->mines);
        const Possibility possibility = solver_possible(&solver, view_of(board), &cell);
        EXPECT_THAT((possibility == POSSIBLE), ==, (brute.fits > 0));
        EXPECT(possibility == POSSIBLE || possibility == WRONG_TOTAL ||
               is_number(board->show[cell.row][cell.col]));
        impossible += possibility != POSSIBLE;
    }
    EXPECT_THAT(impossible, >, 100);
}

static int credit_at_corner(void)
{
    static Credit credit;
    const Odds *odds = solver_odds(&solver, view_of(board));
    fifty_credit(&solver.counter, &solver.clues, odds, solver.counter.work + 1000000, &credit);
    return credit.at[1][1];
}

static void only_a_coming_toss_earns_credit(void)
{
    start_on(&game, "**..../.*....");
    play(&game, DO_OPEN, 1, 6);
    EXPECT_THAT(credit_at_corner(), ==, CERTAIN / 200 * 85); /* nothing can tell 1,1 from 2,1 */
    start_on(&game, "*../.../..*");
    play(&game, DO_OPEN, 2, 2);
    EXPECT_THAT(credit_at_corner(), ==, 0); /* a toss would take three mines */
}

/* 1,1 is the safest cell with 1,3, but it touches nothing undecided, so it is dead. The next best
 * are among the last four, which hold three mines. */
static void the_outlook_passes_over_dead_cells(void)
{
    start_on(&game, "*..***.");
    play(&game, DO_OPEN, 1, 2);
    const Odds *odds = solver_odds(&solver, view_of(board));
    EXPECT_THAT(outlook(&solver.clues, odds), ==, CERTAIN / 2 / 4 * 3 + CERTAIN / 4 / 4);
}

static int mines_in(const Near *near)
{
    int mines = 0;
    for (int i = 0; i < near->count; i++)
        mines += board->mine[near->cells[i].row][near->cells[i].col] == MINE;
    return mines;
}

/* Each fact must be true of the real mines, and use only mines that an earlier fact has proved. */
static void verify_argument(const Argument *argument)
{
    bool proved[32][32] = {{false}};
    bool trusted = argument->shortened;
    for (int i = 0; i < argument->count; i++) {
        const Fact *fact = &argument->facts[i];
        const bool proves_mines = fact->claim == FACT_FILLED || fact->claim == FACT_SHARED_MINES;
        const bool uses_mines = fact->claim == FACT_NEEDS || fact->claim == FACT_SATISFIED;
        trusted = trusted || fact->claim == FACT_MINES_LEFT;
        for (int j = 0; uses_mines && j < fact->given.count; j++)
            EXPECT(trusted || proved[fact->given.cells[j].row][fact->given.cells[j].col]);
        for (int j = 0; proves_mines && j < fact->cells.count; j++)
            proved[fact->cells.cells[j].row][fact->cells.cells[j].col] = true;
        const int needed = fact->claim == FACT_NEEDS ? fact->count : 0;
        EXPECT_THAT(mines_in(&fact->cells), ==, (proves_mines ? fact->cells.count : needed));
        if (fact->claim == FACT_SHARED_MINES || fact->claim == FACT_SHARED_SAFE)
            EXPECT_THAT(mines_in(&fact->given), ==, fact->count);
    }
}

/* Plays the game out by hints, and returns how many were guesses. */
static int follow_hints(void)
{
    int guesses = 0;
    while (!game_is_over(&game)) {
        const Hint hint = game_hint(&game, &solver);
        verify_argument(&hint.argument);
        guesses += hint.risk > 0;
        if (play(&game, DO_OPEN, hint.cell.row, hint.cell.col) != PLAYED)
            return -1;
        EXPECT(hint.exact);
        EXPECT((hint.risk > 0 || board_state(board) != LOST));
    }
    return guesses;
}

static void a_hint_called_safe_is_never_a_mine(void)
{
    for (uint32_t seed = 0; seed < 3000; seed++) {
        if (seed % 100 == 0)
            start_seeded(&game, 16, 30, 99, seed);
        else
            start_seeded(&game, 8, 8, 8 + (int)(seed % 8), seed);
        EXPECT_THAT(follow_hints(), >=, 0);
    }
}

/* --autoplay takes all the moves of one look at once, and keeps its clues between looks. */
static void whole_looks_make_the_same_guesses_as_hints(void)
{
    for (uint32_t seed = 0; seed < 300; seed++) {
        start_seeded(&game, 9, 9, 18, seed);
        int guesses = follow_hints();
        const State by_hints = board_state(board);
        start_seeded(&game, 9, 9, 18, seed);
        while (!game_is_over(&game)) {
            guesses -= solver_moves(&solver, game_view(&game, board)) > 0;
            for (int i = 0; i < solver.moves.count; i++)
                play(&game, DO_OPEN, solver.moves.cells[i].row, solver.moves.cells[i].col);
        }
        EXPECT_THAT(guesses, ==, 0);
        EXPECT_THAT(board_state(board), ==, by_hints);
    }
}

static void no_guess_boards_are_cleared_by_hints_alone(void)
{
    static const int sizes[][3] = {{9, 9, 10}, {9, 9, 35}, {16, 30, 99}, {16, 30, 170}, {1, 30, 6}};
    for (uint32_t seed = 0; seed < 40; seed++) {
        const int *size = sizes[seed % 5];
        start_seeded(&game, size[0], size[1], size[2], seed);
        game.settings.no_guess = true;
        EXPECT_THAT(follow_hints(), ==, 0);
        EXPECT_THAT(board_state(board), ==, WON);
    }
}

/* Opens the numbers on a lattice, on the largest board, and checks what all odds must satisfy. */
static const Odds *odds_of_lattice(int step)
{
    long long expected_mines = 0;
    start_seeded(&game, ROWS, COLS, 3000, 1);
    play(&game, DO_OPEN, 1, 1);
    for (int row = 1; row <= ROWS; row += step)
        for (int col = 1; col <= COLS; col += step)
            if (board->mine[row][col] > ZERO + 1 && board->mine[row][col] < ZERO + 5)
                play(&game, DO_OPEN, row, col);
    const Odds *odds = solver_odds(&solver, view_of(board));
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            EXPECT_THAT(odds->risk[row][col], !=, (board->mine[row][col] == MINE ? 0 : CERTAIN));
            expected_mines += odds->risk[row][col];
        }
    }
    EXPECT_THAT(llabs(expected_mines - 3000LL * CERTAIN), <, (long long)ROWS * COLS);
    return odds;
}

/* Numbers three apart share no cell, so each spreads its mines evenly over its eight. */
static void odds_are_exact_far_past_the_range_of_a_double(void)
{
    const Odds *odds = odds_of_lattice(3);
    EXPECT(odds->exact);
    EXPECT_THAT(odds->layouts.power, >, 10);
    for (int col = 4; col < COLS; col += 3)
        if (is_number(board->show[49][col]))
            EXPECT_THAT(odds->risk[48][col], ==, (board->show[49][col] - ZERO) * (CERTAIN / 8));
}

static void past_the_work_limit_odds_are_approximate_but_sound(void)
{
    EXPECT(!odds_of_lattice(2)->exact);
    const Hint hint = game_hint(&game, &solver);
    EXPECT(hint.risk > 0 ? !hint.exact : board->mine[hint.cell.row][hint.cell.col] != MINE);
}

void solver_tests(void)
{
    RUN(odds_and_hints_agree_with_brute_force);
    RUN(layouts_that_look_the_same_get_the_same_hint);
    RUN(kept_clues_never_outlive_their_numbers);
    RUN(a_position_fits_just_when_brute_force_finds_a_layout);
    RUN(only_a_coming_toss_earns_credit);
    RUN(the_outlook_passes_over_dead_cells);
    RUN(a_hint_called_safe_is_never_a_mine);
    RUN(whole_looks_make_the_same_guesses_as_hints);
    RUN(no_guess_boards_are_cleared_by_hints_alone);
    RUN(odds_are_exact_far_past_the_range_of_a_double);
    RUN(past_the_work_limit_odds_are_approximate_but_sound);
    game_free(&game);
    solver_free(&solver);
}
