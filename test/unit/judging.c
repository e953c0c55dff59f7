/* The journal, and the review that is made from it. */
#include "unit.h"

#include "../../full/game/review.h"

static Game game;
static Review review;
static Judge judge;
static Solver solver;

/* Opening 1,4 shows a few numbers. After that, 4,1 is a needless guess and 1,2 is a mine. */
static void start_small_game(void)
{
    game_keep_journal(&game);
    start_on(&game, ".*../..../*..*/....");
    play(&game, DO_OPEN, 1, 4);
}

static void retry_clears_the_journal(void)
{
    start_small_game();
    play(&game, DO_OPEN, 4, 1);
    play(&game, DO_UNDO, 0, 0);
    EXPECT_THAT(game.journal_count, ==, 3);
    game_restart(&game);
    EXPECT_THAT(game.journal_count, ==, 0);
}

static void a_game_keeps_no_journal_unless_it_is_asked_to(void)
{
    static Game replayed;
    start_on(&replayed, ".*");
    EXPECT_THAT(play(&replayed, DO_FLAG, 1, 2), ==, PLAYED);
    EXPECT(replayed.journal == NULL);
    game_free(&replayed);
}

/* The flag is set here, because filling the journal would take ten million moves. */
static void a_full_journal_makes_the_counts_rough_but_keeps_the_fatal_move(void)
{
    start_small_game();
    play(&game, DO_OPEN, 4, 1);
    review_whole_game(&review, &game, &judge, &solver);
    EXPECT(!judge.tally.rough);

    game.journal_is_full = true;
    play(&game, DO_OPEN, 1, 2);
    review_whole_game(&review, &game, &judge, &solver);
    EXPECT(judge.tally.rough);
    EXPECT_THAT(review.count, ==, 2);
    EXPECT_THAT(review_game_after(&review, &review.guesses[0])->move_count, ==, 3);
    EXPECT_THAT(review_game_after(&review, &review.guesses[1])->move_count, ==, 2);
}

void judging_tests(void)
{
    RUN(retry_clears_the_journal);
    RUN(a_game_keeps_no_journal_unless_it_is_asked_to);
    RUN(a_full_journal_makes_the_counts_rough_but_keeps_the_fatal_move);
    game_free(&game);
    review_free(&review);
    solver_free(&solver);
}
