/* --review: the turning points of the games in files or, with --quiet, a line for each guess. */
#include "../screens/review.h"
#include "../files/answer.h"
#include "../files/playback.h"
#include "../screens/display.h"
#include "bot.h"
#include "modes.h"

#include <stdio.h>

/* Explaining is work too, and has a limit of its own. Looking for the shortest argument goes over
 * the board many times. */
enum { EXPLAINING_LIMIT = 60000000, PASSES_PER_LESSON = 100 };

/* One game of a file, under review. */
typedef struct {
    Session *session;
    const char *path;
    const Game *game;
    const Finding *found;
    long long work;
    bool past_limit;
} Reviewer;

static void print_place(const Reviewer *reviewer)
{
    write_name(stdout, reviewer->path);
    printf(":%ld:", reviewer->found->line);
}

static void show_guess(Reviewer *reviewer, Verdict verdict)
{
    Session *session = reviewer->session;
    const Judge *judge = &session->judge;
    const Game *game = reviewer->game;
    const Cell cell = judge->guessed;
    if (session->options.quiet) {
        print_place(reviewer);
        printf(" %s %d,%d risk=", verdict == NEEDLESS_GUESS ? "needless" : "guess", cell.row,
               cell.col);
        bot_print_chance(judge->odds.risk[cell.row][cell.col]);
        putchar('\n');
    } else if (is_worth_reviewing(judge, game, verdict)) {
        const long long before = session->solver.counter.work;
        putchar('\n');
        print_place(reviewer);
        review_show(session, game);
        reviewer->work += session->solver.counter.work - before +
                          (long long)PASSES_PER_LESSON * game->board.rows * game->board.cols;
    }
}

/* For the move that the file has just played. False if no more should be played. */
static bool review_move(Reviewer *reviewer)
{
    Judge *judge = &reviewer->session->judge;
    const Finding *found = reviewer->found;
    const Verdict verdict = judge_move(judge, reviewer->game, found->move);
    const bool reached_limit = judge_reached_limit(judge, reviewer->game);
    judge->tally.rough = judge->tally.rough || reached_limit;
    if (!reviewer->past_limit &&
        (judge->tally.rough || (verdict != NO_GUESS && reviewer->work > EXPLAINING_LIMIT))) {
        Problem note = {.language = found->problem.language};
        fail(&note, "the rest of this game is past the work limit, and is not reviewed");
        if (reviewer->session->options.quiet)
            print_file_note(reviewer->path, found->line, &note);
        else
            say_problem(&note);
        reviewer->past_limit = true;
    }
    if (!reviewer->past_limit && verdict != NO_GUESS)
        show_guess(reviewer, verdict);
    return !reached_limit && !ferror(stdout);
}

static void show_counts(const Reviewer *reviewer)
{
    static const char *const results[] = {MESSAGE("not finished"), MESSAGE("won"), MESSAGE("lost")};
    const Session *session = reviewer->session;
    const Language language = session->options.style.language;
    const Game *game = reviewer->game;
    const Echo name = echo_name(reviewer->path);
    if (session->options.quiet)
        return;
    say(language, "\n%s, game %ld: %s\n", name.text, reviewer->found->game_number,
        translate(language, results[board_state(&game->board)]));
    display_tally(language, game, &session->judge.tally);
    putchar('\n');
}

/* A recording may hold thousands of games, so each has a work limit of its own. */
static void review_as_replayed(Session *session, const char *path, Game *game)
{
    Playback playback = {.path = path, .language = session->options.style.language};
    if (!playback_open(&playback, &session->options.settings, game)) {
        session_set_status(session, STATUS_ERROR);
        return;
    }
    while (!ferror(stdout) && playback_next_game(&playback)) {
        Reviewer reviewer = {
            .session = session, .path = path, .game = game, .found = &playback.found};
        judge_start(&session->judge, &session->solver, NULL);
        game->work = 0;
        for (bool more = true; more;)
            more = playback_next_move(&playback) && review_move(&reviewer);
        if (!playback.broken) {
            playback_note_board(&playback);
            show_counts(&reviewer);
        }
    }
    session_set_status(session, playback_close(&playback));
}

/* The file is read as --grade reads it. The line that stopped a game, and the title, are reported
 * on standard error. The status is 2 if the file has no try, and its last game is not on the board.
 */
static void review_as_answer(Session *session, const char *path, Game *game)
{
    Answer answer;
    const Attempt *attempt = &answer.attempt;
    bool has_try = false;
    if (answer_open(&answer, path, &session->game, game, session->options.style.language)) {
        Reviewer reviewer = {
            .session = session, .path = path, .game = game, .found = &answer.found};
        judge_start(&session->judge, &session->solver, &session->game.board);
        while (!judge_reached_limit(&session->judge, game) && answer_next_game(&answer)) {
            judge_new_game(&session->judge);
            reviewer.past_limit = false;
            for (bool more = true; more;)
                more = answer_next_move(&answer) && review_move(&reviewer);
            if (has_note(&attempt->stop))
                print_file_error(path, attempt->stop.line, &attempt->stop.problem);
            if (attempt->status == ON_THE_BOARD)
                show_counts(&reviewer);
            has_try = has_try || is_try(attempt);
        }
        answer_close(&answer);
        if (has_note(&answer.title) && attempt->status != ON_ANOTHER_BOARD)
            print_file_note(path, answer.title.line, &answer.title.problem);
    } else {
        print_file_error(path, 0, &attempt->stop.problem);
    }
    if (!has_try && attempt->status != ON_THE_BOARD)
        session_set_status(session, STATUS_ERROR);
}

void review_files(Session *session)
{
    Game game = {0};
    for (int i = 0; i < session->options.file_count; i++)
        if (session->stage == GAME_LOADED)
            review_as_answer(session, session->options.files[i], &game);
        else
            review_as_replayed(session, session->options.files[i], &game);
    game_free(&game);
}
