/* What must hold after any moves at all, tried on seeded random games. */
#include "unit.h"

#include "../../full/files/playback.h"
#include "../../full/files/save.h"

#include <string.h>

enum { GAMES = 200, MOVES = 60 };

static Game game;
static const Board *const board = &game.board;

static void start_random(Random *random)
{
    Settings settings = {.rows = 1 + random_below(random, 12)};
    settings.cols = 2 + random_below(random, 12);
    settings.mines = 1 + random_below(random, (settings.rows * settings.cols + 3) / 4);
    settings.first = (FirstRule)random_below(random, 3);
    settings.seed = (uint32_t)random_below(random, 1000000);
    settings.no_guess = settings.rows > 4 && settings.cols > 4 && random_below(random, 3) == 0;
    game_start(&game, &settings);
}

static Outcome random_move(Random *random)
{
    static const Action moves[] = {DO_OPEN, DO_FLAG, DO_QUESTION, DO_CHORD};
    const Cell cell = random_cell(random, board);
    return play(&game, moves[random_below(random, 4)], cell.row, cell.col);
}

static void after_every_move(void (*verify)(void))
{
    Random random = {1};
    for (int i = 0; i < GAMES; i++) {
        start_random(&random);
        for (int move = 0; move < MOVES; move++) {
            if (game_is_over(&game) || random_below(&random, 8) == 0)
                play(&game, DO_UNDO, 0, 0);
            else
                random_move(&random);
            verify();
        }
    }
}

static void verify_padding(void)
{
    for (int row = 0; row <= board->rows + 2; row++)
        for (int col = 0; col <= board->cols + 2; col++)
            EXPECT(board_has(board, (Cell){row, col}) ||
                   (board->mine[row][col] == BORDER && board->show[row][col] == BORDER));
}

static int mines_around(int row, int col)
{
    int mines = 0;
    for (int i = 0; i < 9; i++)
        mines += board->mine[row - 1 + i / 3][col - 1 + i % 3] == MINE;
    return mines;
}

static void verify_counts(void)
{
    int opened = 0;
    int flags = 0;
    int hits = 0;
    int mines = 0;
    for (int row = 1; row <= board->rows; row++) {
        for (int col = 1; col <= board->cols; col++) {
            const char shown = board->show[row][col];
            const char hidden = board->mine[row][col];
            opened += is_number(shown);
            flags += shown == FLAG;
            hits += shown == HIT;
            mines += hidden == MINE;
            EXPECT(hidden == MINE || hidden == ZERO + mines_around(row, col));
            EXPECT(is_closed(shown) || shown == (hidden == MINE ? HIT : hidden));
        }
    }
    EXPECT_THAT(opened, ==, board->opened);
    EXPECT_THAT(flags, ==, board->flags);
    EXPECT_THAT(hits, ==, board->hits);
    EXPECT_THAT(mines, ==, (board->laid ? board->mines : 0));
}

static void the_padding_never_changes(void)
{
    after_every_move(verify_padding);
}

static void counts_agree_with_the_board(void)
{
    after_every_move(verify_counts);
}

static bool look_the_same(const Board *a, const Board *b)
{
    return memcmp(a->show, b->show, sizeof a->show) == 0 && a->opened == b->opened &&
           a->flags == b->flags && a->hits == b->hits;
}

static void undo_restores_the_board_to_any_depth(void)
{
    static Board past[MOVES + 1];
    Random random = {2};
    for (int i = 0; i < GAMES; i++) {
        start_random(&random);
        for (int move = 0; move < MOVES; move++) {
            past[game.move_count] = *board;
            random_move(&random);
        }
        while (play(&game, DO_UNDO, 0, 0) == PLAYED)
            EXPECT(look_the_same(board, &past[game.move_count]));
        EXPECT_THAT(game.move_count, ==, 0);
        EXPECT_THAT(game.change_count, ==, 0);
    }
}

/* Both are played on, so that a game saved before its mines are laid must lay the same ones. */
static void a_saved_game_loads_as_the_same_game(void)
{
    static Game loaded;
    const Settings defaults = {.rows = 9, .cols = 9, .mines = 10};
    Random random = {3};
    Problem problem = {.language = ENGLISH};
    for (int i = 0; i < GAMES; i++) {
        start_random(&random);
        for (int move = 0; move < i % 20; move++)
            random_move(&random);
        EXPECT(save_game("saved.txt", false, &game, &problem));
        EXPECT_THAT(playback_load(&(Playback){.path = "saved.txt"}, &defaults, &loaded), ==,
                    STATUS_DONE);
        EXPECT(look_the_same(board, &loaded.board));
        EXPECT_THAT(loaded.move_count, ==, game.move_count);
        EXPECT_THAT(play(&game, DO_OPEN, 1, 1), ==, play(&loaded, DO_OPEN, 1, 1));
        EXPECT(memcmp(board->mine, loaded.board.mine, sizeof board->mine) == 0);
        EXPECT_THAT(loaded.settings.seed, ==, game.settings.seed);
    }
    game_free(&loaded);
}

void property_tests(void)
{
    RUN(the_padding_never_changes);
    RUN(counts_agree_with_the_board);
    RUN(undo_restores_the_board_to_any_depth);
    RUN(a_saved_game_loads_as_the_same_game);
    game_free(&game);
}
