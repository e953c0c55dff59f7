/* A player's game is judged only when it ends or is reviewed, by playing its journal again on a
 * copy. So moves that were undone are judged too, and the player never waits for the judge. */
#include "review.h"

#include "../grow.h"

#include <string.h>

enum { WHOLE_GAME = -1 }; /* in place of a number of steps */

void review_start(Review *review, const Game *game)
{
    review->game = game;
    review->count = review->copy_steps = 0;
}

void review_free(Review *review)
{
    free(review->guesses);
    game_free(&review->copy);
}

static bool add_guess(Review *review, Guess guess)
{
    Guess *guesses = grow(review->guesses, &review->capacity, review->count + 1, sizeof *guesses);
    if (guesses == NULL)
        return false;
    review->guesses = guesses;
    guesses[review->count++] = guess;
    return true;
}

/* A guess that was needed, and was lucky, has nothing to teach. */
static void add_if_worth_reviewing(Review *review, Judge *judge, const Game *game, Verdict verdict,
                                   Guess guess)
{
    if (game->journal_is_full)
        judge_give_up(judge);
    if (judge->tally.rough || verdict == NO_GUESS)
        return;
    guess.cell = judge->guessed;
    guess.risk = judge->odds.risk[guess.cell.row][guess.cell.col];
    if ((verdict == NEEDLESS_GUESS || board_state(&game->board) == LOST) &&
        !add_guess(review, guess))
        judge_give_up(judge);
}

void review_add(Review *review, Judge *judge, Verdict verdict, long line)
{
    const Guess guess = {.steps = review->game->journal_count, .line = line};
    add_if_worth_reviewing(review, judge, review->game, verdict, guess);
}

/* The fatal move is shown even if the review was cut short before it. */
void review_put_loss_first(Review *review, long line)
{
    const Guess loss = {.steps = WHOLE_GAME, .line = line};
    if (board_state(&review->game->board) != LOST)
        return;
    if (review->count > 0 && !review->game->journal_is_full &&
        review->guesses[review->count - 1].steps == review->game->journal_count)
        review->count--; /* it was at the end of the list */
    if (!add_guess(review, loss))
        return;
    memmove(&review->guesses[1], &review->guesses[0], (size_t)(review->count - 1) * sizeof loss);
    review->guesses[0] = loss;
}

/* Plays the next entry of the journal on the copy. It fails only if memory runs out. */
static bool play_step(Review *review)
{
    Problem ignored = {.language = ENGLISH};
    const Command move = command_of(review->game->journal[review->copy_steps++]);
    return game_play(&review->copy, move, &ignored) == PLAYED;
}

void review_whole_game(Review *review, const Game *game, Judge *judge, Solver *solver)
{
    Game *copy = &review->copy;
    review_start(review, game);
    game_reset_work(copy);
    game_copy_mines(copy, game);
    judge_start(judge, solver);
    int step = 0;
    for (; step < game->journal_count && play_step(review); step++) {
        if (step == game->handout_steps) /* the moves that were loaded are judged like any others */
            judge_use_handout(judge, game);
        const Verdict verdict = judge_move(judge, copy, command_of(game->journal[step]));
        add_if_worth_reviewing(review, judge, copy, verdict, (Guess){.steps = step + 1});
    }
    if (step < game->journal_count || game->journal_is_full)
        judge_give_up(judge);
    review_put_loss_first(review, 0);
}

void fail_at_work_limit(Problem *problem)
{
    fail(problem, "the rest is not reviewed, because the work limit was reached");
}

const Game *review_game_after(Review *review, const Guess *guess)
{
    if (guess->steps == WHOLE_GAME)
        return review->game;
    if (review->copy_steps == 0 || review->copy_steps > guess->steps) {
        game_copy_mines(&review->copy, review->game);
        review->copy_steps = 0;
    }
    while (review->copy_steps < guess->steps)
        if (!play_step(review))
            return NULL;
    return &review->copy;
}
