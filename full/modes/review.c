/* --review: the lessons for each game in some files or, with --quiet, a line for each guess. */
#include "../files/answer.h"
#include "../files/playback.h"
#include "../screens/display.h"
#include "../screens/hint.h"
#include "../screens/lesson.h"
#include "bot.h"
#include "modes.h"

#include <stdio.h>

/* Explaining a guess is work too, and each game has a limit for it. The search for the shortest
 * proof goes over the board about PASSES_PER_LESSON times. */
enum { EXPLAINING_LIMIT = 60000000, PASSES_PER_LESSON = 100, EXPERT_CELLS = 16 * 30 };

enum { FILE_LIMIT = 100000000 }; /* all the work for one file: two or three seconds */

/* A file that is being reviewed. */
typedef struct {
    Session *session;
    const char *path;
    const Game *game;
    const Finding *found;
    long long earlier_work; /* spent on the file's earlier games */
    bool is_stopped;        /* has the file reached its work limit? */

    /* These are about the current game. */
    long long explaining_work;
    long last_line;  /* of its latest move, or 0 */
    long limit_line; /* where its review reached a work limit, or 0 */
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

static void report_limit(const Reviewer *reviewer, long line, const char *message)
{
    const Language language = reviewer->found->problem.language;
    Problem problem = {.language = language};
    fail(&problem, "%s", translate(language, message));
    if (reviewer->session->options.quiet)
        print_file_note(language, reviewer->path, line, cause_of(&problem));
    else
        say_problem(&problem);
}

/* Returns false if no more of the file should be played. */
static bool may_go_on(Reviewer *reviewer)
{
    const long long work = judge_work(&reviewer->session->judge, reviewer->game);
    if (reviewer->earlier_work + work > FILE_LIMIT)
        reviewer->is_stopped = true;
    return !reviewer->is_stopped && !ferror(stdout);
}

/* Judges the move that the file has just played. */
static void review_move(Reviewer *reviewer)
{
    Session *session = reviewer->session;
    const Verdict verdict = judge_move(&session->judge, reviewer->game, reviewer->found->move);
    reviewer->last_line = reviewer->found->line;
    if (session->judge.tally.rough && reviewer->limit_line == 0)
        reviewer->limit_line = reviewer->last_line;
    if (!session->options.quiet)
        review_add(&session->review, &session->judge, verdict, reviewer->last_line);
    else if (verdict != NO_GUESS && reviewer->limit_line == 0)
        print_guess(reviewer, verdict);
}

/* Returns false if a limit kept some lessons from being shown. */
static bool show_lessons(Reviewer *reviewer)
{
    const Style *style = &reviewer->session->options.style;
    const Board *board = &reviewer->game->board;
    Review *review = &reviewer->session->review;
    Solver *solver = &reviewer->session->solver;
    Lesson lesson;
    review_put_loss_first(review, reviewer->last_line);
    for (int i = 0; i < review->count && !ferror(stdout); i++) {
        const long long before = solver->counter.work;
        if (reviewer->explaining_work > EXPLAINING_LIMIT ||
            !lesson_make(&lesson, review, i, solver, style->language))
            return false;
        reviewer->explaining_work += solver->counter.work - before +
                                     (long long)PASSES_PER_LESSON * board->rows * board->cols;
        putchar('\n');
        print_place(reviewer, review->guesses[i].line);
        lesson_print_top(&lesson, style);
        putchar('\n');
        hint_print_page(&lesson.reasons, 0, lesson.reasons.count);
    }
    return !review->is_cut_short;
}

static void begin_game_review(Reviewer *reviewer)
{
    reviewer->explaining_work = reviewer->last_line = reviewer->limit_line = 0;
    judge_new_game(&reviewer->session->judge);
    review_start(&reviewer->session->review, reviewer->game);
}

static void end_game_review(Reviewer *reviewer)
{
    bool is_complete = reviewer->limit_line == 0;
    if (!reviewer->session->options.quiet && reviewer->last_line > 0)
        is_complete = show_lessons(reviewer);
    if (!is_complete)
        report_limit(
            reviewer, reviewer->limit_line,
            MESSAGE("the rest of this game is not reviewed, because the work limit was reached"));
}

static void end_file_review(const Reviewer *reviewer)
{
    if (reviewer->is_stopped)
        report_limit(
            reviewer, reviewer->found->line,
            MESSAGE("the rest of this file is not reviewed, because the work limit was reached"));
}

static void show_counts(const Reviewer *reviewer)
{
    static const char *const results[] = {
        [PLAYING] = MESSAGE("not finished"), [WON] = MESSAGE("won"), [LOST] = MESSAGE("lost")};
    const Session *session = reviewer->session;
    const Language language = session->options.style.language;
    const Game *game = reviewer->game;
    const Echo name = echo_name(reviewer->path);
    if (session->options.quiet || reviewer->is_stopped)
        return;
    say(language, "\n%s, game %ld: %s\n", name.text, reviewer->found->game_number,
        translate(language, results[board_state(&game->board)]));
    display_tally(language, game, &session->judge.tally);
    putchar('\n');
}

/* A recording may hold thousands of ordinary games: those up to expert size, with no undo. So for
 * them, only the making of the board counts toward the file's work limit. */
static void count_work_of_game(Reviewer *reviewer)
{
    const Judge *judge = &reviewer->session->judge;
    const Game *game = reviewer->game;
    if (judge->tally.undos == 0 && game->board.rows * game->board.cols <= EXPERT_CELLS)
        reviewer->earlier_work += game->work;
    else
        reviewer->earlier_work += judge_work(judge, game) + reviewer->explaining_work;
}

/* Without a handout, the file is read as --replay reads it. */
static void review_as_replayed(Session *session, const char *path, Game *game)
{
    Playback playback = {.path = path, .language = session->options.style.language};
    Reviewer reviewer = {.session = session, .path = path, .game = game, .found = &playback.found};
    if (!playback_open(&playback, &session->options.settings, game)) {
        session_set_status(session, STATUS_ERROR);
        return;
    }
    while (!reviewer.is_stopped && !ferror(stdout) && playback_next_game(&playback)) {
        game_reset_work(game);
        judge_start(&session->judge, &session->solver);
        begin_game_review(&reviewer);
        while (may_go_on(&reviewer) && playback_next_move(&playback))
            review_move(&reviewer);
        end_game_review(&reviewer);
        if (!playback.broken && !reviewer.is_stopped) {
            playback_warn_of_wrong_board(&playback);
            show_counts(&reviewer);
        }
        count_work_of_game(&reviewer);
    }
    end_file_review(&reviewer);
    session_set_status(session, playback_close(&playback));
}

/* Reviews every game of an answer. Returns true if one of them is a try. */
static bool review_tries(Reviewer *reviewer, Answer *answer)
{
    const Attempt *attempt = &answer->attempt;
    bool has_try = false;
    while (may_go_on(reviewer) && answer_next_game(answer)) {
        begin_game_review(reviewer);
        while (may_go_on(reviewer) && answer_next_move(answer))
            review_move(reviewer);
        end_game_review(reviewer);
        reviewer->earlier_work += reviewer->explaining_work;
        if (has_note(&attempt->stop))
            print_file_error(reviewer->path, attempt->stop.line, attempt->stop.what);
        if (attempt->status == ON_THE_BOARD)
            show_counts(reviewer);
        has_try = has_try || is_try(attempt);
    }
    end_file_review(reviewer);
    return has_try;
}

/* With a handout, the file is read as --grade reads it. The exit status is 2 where the grade would
 * be `error`: the file has no try, and its last game is unreadable or on another board. */
static void review_as_answer(Session *session, const char *path, Game *game)
{
    Answer answer;
    Reviewer reviewer = {.session = session, .path = path, .game = game, .found = &answer.found};
    if (!answer_open(&answer, path, &session->game, game, session->options.style.language)) {
        print_file_error(path, 0, answer.attempt.stop.what);
        session_set_status(session, STATUS_ERROR);
        return;
    }
    judge_start(&session->judge, &session->solver);
    judge_use_handout(&session->judge, &session->game);
    const bool has_try = review_tries(&reviewer, &answer);
    answer_close(&answer);
    if (answer.skipped > 0)
        print_file_note(session->options.style.language, path, 0, answer_describe_skipped(&answer));
    if (!has_try && answer.attempt.status != ON_THE_BOARD)
        session_set_status(session, STATUS_ERROR);
}

void review_files(Session *session)
{
    Game game = {0};
    if (!session->options.quiet) /* lessons are made from the journal, once their game has ended */
        game_keep_journal(&game);
    for (int i = 0; i < session->options.file_count; i++)
        if (session->stage == GAME_LOADED)
            review_as_answer(session, session->options.files[i], &game);
        else
            review_as_replayed(session, session->options.files[i], &game);
    game_free(&game);
}
