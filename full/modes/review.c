/* --review: the turning points of the games in files or, with --quiet, a line for each guess. */
#include "../screens/review.h"
#include "../files/answer.h"
#include "../files/playback.h"
#include "../screens/display.h"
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
    long long earlier_work;    /* spent on the file's earlier games */
    long long explaining_work; /* spent on this game */
    bool skips_game;           /* is the rest of this game past the work limit? */
    bool skips_file;           /* and the rest of the file too? */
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
        reviewer->explaining_work +=
            session->solver.counter.work - before +
            (long long)PASSES_PER_LESSON * game->board.rows * game->board.cols;
    }
}

static void report_limit(const Reviewer *reviewer, const char *message)
{
    Problem note = {.language = reviewer->found->problem.language};
    fail(&note, "%s", translate(note.language, message));
    if (reviewer->session->options.quiet)
        print_file_note(reviewer->path, reviewer->found->line, &note);
    else
        say_problem(&note);
}

/* Returns false if no more of the file should be played. */
static bool may_go_on(Reviewer *reviewer)
{
    const long long work = reviewer->earlier_work + reviewer->explaining_work +
                           judge_work(&reviewer->session->judge, reviewer->game);
    if (work > FILE_LIMIT && !reviewer->skips_file) {
        report_limit(reviewer,
                     MESSAGE("the rest of this file is past the work limit, and is not reviewed"));
        reviewer->skips_file = true;
    }
    return !reviewer->skips_file && !ferror(stdout);
}

/* Reviews the move that the file has just played. */
static void review_move(Reviewer *reviewer)
{
    Judge *judge = &reviewer->session->judge;
    const Verdict verdict = judge_move(judge, reviewer->game, reviewer->found->move);
    if (!may_go_on(reviewer) || reviewer->skips_game)
        return;
    if (judge->tally.rough ||
        (verdict != NO_GUESS && reviewer->explaining_work > EXPLAINING_LIMIT)) {
        report_limit(reviewer,
                     MESSAGE("the rest of this game is past the work limit, and is not reviewed"));
        reviewer->skips_game = true;
    } else if (verdict != NO_GUESS) {
        show_guess(reviewer, verdict);
    }
}

static void show_counts(const Reviewer *reviewer)
{
    static const char *const results[] = {MESSAGE("not finished"), MESSAGE("won"), MESSAGE("lost")};
    const Session *session = reviewer->session;
    const Language language = session->options.style.language;
    const Game *game = reviewer->game;
    const Echo name = echo_name(reviewer->path);
    if (session->options.quiet || reviewer->skips_file)
        return;
    say(language, "\n%s, game %ld: %s\n", name.text, reviewer->found->game_number,
        translate(language, results[board_state(&game->board)]));
    display_tally(language, game, &session->judge.tally);
    putchar('\n');
}

/* A recording may hold thousands of ordinary games: those up to expert size, with no undo. So for
 * them, only the making of the board counts toward the file's work limit. */
static void prepare_next_game(Reviewer *reviewer, Game *game)
{
    Session *session = reviewer->session;
    const Board *board = &game->board;
    if (session->judge.tally.undos == 0 && board->rows * board->cols <= EXPERT_CELLS)
        reviewer->earlier_work += game->work;
    else
        reviewer->earlier_work += judge_work(&session->judge, game) + reviewer->explaining_work;
    reviewer->explaining_work = 0;
    reviewer->skips_game = false;
    game_reset_work(game);
    judge_start(&session->judge, &session->solver, NULL);
}

static void review_as_replayed(Session *session, const char *path, Game *game)
{
    Playback playback = {.path = path, .language = session->options.style.language};
    Reviewer reviewer = {.session = session, .path = path, .game = game, .found = &playback.found};
    if (!playback_open(&playback, &session->options.settings, game)) {
        session_set_status(session, STATUS_ERROR);
        return;
    }
    game_reset_work(game);
    judge_start(&session->judge, &session->solver, NULL);
    while (may_go_on(&reviewer) && playback_next_game(&playback)) {
        while (may_go_on(&reviewer) && playback_next_move(&playback))
            review_move(&reviewer);
        if (!playback.broken) {
            playback_note_board(&playback);
            show_counts(&reviewer);
        }
        prepare_next_game(&reviewer, game);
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
        while (may_go_on(&reviewer) && answer_next_game(&answer)) {
            judge_new_game(&session->judge);
            reviewer.skips_game = false;
            while (may_go_on(&reviewer) && answer_next_move(&answer))
                review_move(&reviewer);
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
