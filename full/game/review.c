/* A game is judged only when someone asks, by playing its journal again on a copy. So moves that
 * were undone are judged too, and play itself never waits for the judge. */
#include "review.h"

bool is_worth_reviewing(const Judge *judge, const Game *game, Verdict verdict)
{
    return !judge->tally.rough &&
           (verdict == NEEDLESS_GUESS || (verdict == GUESS && board_state(&game->board) == LOST));
}

void review_start(Review *review, const Game *game, Judge *judge, Solver *solver)
{
    review->game = game;
    review->next = 0;
    game_reset_work(&review->copy);
    game_copy_mines(&review->copy, game);
    judge_start(judge, solver, NULL);
}

bool review_next(Review *review, Judge *judge)
{
    const Game *game = review->game;
    Game *copy = &review->copy;
    Problem ignored = {.language = ENGLISH};
    while (review->next < game->journal_count && !judge_reached_limit(judge, copy)) {
        const Command move = command_of(game->journal[review->next]);
        if (game_play(copy, move, &ignored) != PLAYED)
            break;
        review->next++;
        if (is_worth_reviewing(judge, copy, judge_move(judge, copy, move)))
            return true;
    }
    if (review->next < game->journal_count || game->journal_is_full)
        judge->tally.rough = true;
    return false;
}

int review_count(Review *review, const Game *game, Judge *judge, Solver *solver)
{
    int count = 0;
    review_start(review, game, judge, solver);
    while (review_next(review, judge))
        count++;
    return count;
}
