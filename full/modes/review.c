/* --review: the lessons for each game in some files or, with --quiet, a line for each guess. */
#include "../files/answer.h"
#include "../files/playback.h"
#include "../screens/display.h"
#include "../screens/hint.h"
#include "../screens/lesson.h"
#include "bot.h"
#include "modes.h"

#include <stdio.h>

/* A file has one budget, the judge's WORK_LIMIT, for playing, judging and explaining. Each new game
 * gives back more than an ordinary game takes. So only heavy games use the budget up, and a
 * recording may hold any number of ordinary ones. */
enum { WORK_PER_GAME = 50000 };

enum { LESSON_COST = 4 }; /* for each cell of the board, besides the counting of layouts */

/* A file that is being reviewed. */
typedef struct {
    Session *session;
    const char *path;
    Game *game;
    long last_line; /* of the current game's latest move, or 0 */
} Reviewer;

static void print_place(const Reviewer *reviewer, long line)
{
    write_name(stdout, reviewer->path);
    printf(":%ld:", line);
}

static void print_guess(const Reviewer *reviewer, Verdict verdict)
{
    const Judge *judge = &reviewer->session->judge;
    const Cell cell = judge->guessed;
    print_place(reviewer, reviewer->last_line);
    printf(" %s %d,%d risk=", verdict == NEEDLESS_GUESS ? "needless" : "guess", cell.row, cell.col);
    bot_print_chance(judge->odds.risk[cell.row][cell.col]);
    putchar('\n');
}

/* The review of a file stops as soon as the judge's tally is rough. */
static bool may_go_on(const Reviewer *reviewer)
{
    Judge *judge = &reviewer->session->judge;
    if (judge_work(judge, reviewer->game) > WORK_LIMIT)
        judge_give_up(judge);
    return !judge->tally.rough && !ferror(stdout);
}

/* Judges the move that the file has just played. */
static void review_move(Reviewer *reviewer, const Finding *found)
{
    Session *session = reviewer->session;
    const Verdict verdict = judge_move(&session->judge, reviewer->game, found->move);
    reviewer->last_line = found->line;
    if (!session->options.quiet)
        review_add(&session->review, &session->judge, verdict, reviewer->last_line);
    else if (verdict != NO_GUESS && !session->judge.tally.rough)
        print_guess(reviewer, verdict);
}

/* The first lesson is shown even if the budget is used up. */
static void show_lessons(const Reviewer *reviewer)
{
    Session *session = reviewer->session;
    const Style *style = &session->options.style;
    const Board *board = &reviewer->game->board;
    Review *review = &session->review;
    Lesson lesson;
    if (session->options.quiet || reviewer->last_line == 0)
        return;
    review_put_loss_first(review, reviewer->last_line);
    for (int i = 0; i < review->count && (i == 0 || may_go_on(reviewer)); i++) {
        const long long before = session->solver.counter.work;
        if (!lesson_make(&lesson, review, i, &session->solver, style->language)) {
            judge_give_up(&session->judge);
            return;
        }
        judge_add_work(&session->judge, session->solver.counter.work - before +
                                            (long long)LESSON_COST * board->rows * board->cols);
        putchar('\n');
        print_place(reviewer, review->guesses[i].line);
        lesson_print_top(&lesson, &session->console);
        putchar('\n');
        hint_print_page(&session->console, &lesson.reasons, 0, lesson.reasons.count);
    }
}

static void begin_game_review(Reviewer *reviewer)
{
    Session *session = reviewer->session;
    judge_add_work(&session->judge, reviewer->game->work - WORK_PER_GAME);
    game_reset_work(reviewer->game);
    judge_new_game(&session->judge);
    review_start(&session->review, reviewer->game);
    reviewer->last_line = 0;
}

static void tell_if_stopped(const Reviewer *reviewer)
{
    Session *session = reviewer->session;
    Problem problem = {.language = session->options.style.language};
    if (!session->judge.tally.rough)
        return;
    fail_at_work_limit(&problem);
    if (session->options.quiet)
        print_file_note(problem.language, reviewer->path, reviewer->last_line, cause_of(&problem));
    else
        notify_problem(&session->console, &problem);
}

static void show_counts(const Reviewer *reviewer, long game_number)
{
    static const char *const results[] = {
        [PLAYING] = MESSAGE("not finished"), [WON] = MESSAGE("won"), [LOST] = MESSAGE("lost")};
    Session *session = reviewer->session;
    const Language language = session->options.style.language;
    const Game *game = reviewer->game;
    const Echo name = echo_name(reviewer->path);
    if (session->options.quiet || session->judge.tally.rough)
        return;
    say(language, "\n%s, game %ld: %s\n", name.text, game_number,
        translate(language, results[board_state(&game->board)]));
    display_tally(&session->console, game, &session->judge.tally);
    putchar('\n');
}

/* Without a handout, the file is read as --replay reads it. */
static ExitStatus review_as_replayed(Reviewer *reviewer)
{
    const Options *options = &reviewer->session->options;
    Playback playback = {.path = reviewer->path, .language = options->style.language};
    if (!playback_open(&playback, &options->settings, reviewer->game))
        return STATUS_ERROR;
    while (may_go_on(reviewer) && playback_next_game(&playback)) {
        begin_game_review(reviewer);
        while (may_go_on(reviewer) && playback_next_move(&playback))
            review_move(reviewer, &playback.found);
        show_lessons(reviewer);
        if (!playback.broken && !playback.in_game) {
            playback_warn_of_wrong_board(&playback);
            show_counts(reviewer, playback.found.game_number);
        }
    }
    return playback_close(&playback);
}

/* With a handout, the file is read as --grade reads it. The exit status is 2 where the grade would
 * be `error`: the file has no try, and its last game is unreadable or on another board. */
static ExitStatus review_as_answer(Reviewer *reviewer)
{
    Session *session = reviewer->session;
    const Language language = session->options.style.language;
    Answer answer;
    const Attempt *attempt = &answer.attempt;
    if (!answer_open(&answer, reviewer->path, &session->game, reviewer->game, language)) {
        print_file_error(reviewer->path, 0, attempt->stop.what);
        return STATUS_ERROR;
    }
    judge_use_handout(&session->judge, &session->game);
    bool has_try = false;
    while (may_go_on(reviewer) && answer_next_game(&answer)) {
        begin_game_review(reviewer);
        while (may_go_on(reviewer) && answer_next_move(&answer))
            review_move(reviewer, &answer.found);
        show_lessons(reviewer);
        if (has_note(&attempt->stop))
            print_file_error(reviewer->path, attempt->stop.line, attempt->stop.what);
        if (attempt->status == ON_THE_BOARD)
            show_counts(reviewer, answer.found.game_number);
        has_try = has_try || is_try(attempt);
    }
    answer_close(&answer);
    if (answer.skipped > 0)
        print_file_note(language, reviewer->path, 0, answer_describe_reading(&answer, 0));
    return has_try || attempt->status == ON_THE_BOARD ? STATUS_DONE : STATUS_ERROR;
}

void review_files(Session *session)
{
    Game game = {0};
    if (!session->options.quiet) /* lessons are made from the journal, once their game has ended */
        game_keep_journal(&game);
    for (int i = 0; i < session->options.file_count; i++) {
        Reviewer reviewer = {.session = session, .path = session->options.files[i], .game = &game};
        game_reset_work(&game);
        judge_start(&session->judge, &session->solver);
        const bool has_handout = session->stage == GAME_LOADED;
        session_set_status(session, has_handout ? review_as_answer(&reviewer)
                                                : review_as_replayed(&reviewer));
        tell_if_stopped(&reviewer);
    }
    game_free(&game);
}
