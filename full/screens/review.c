/* The review screen. It shows one lesson, or one page of a long lesson, each time it is called. */
#include "hint.h"
#include "ranking.h"
#include "screens.h"

enum { MIN_REASON_LINES = 3 }; /* if the board leaves fewer lines than this, there are no pages */

/* Shows the page that begins at place->reason, and moves that on. After the last page it is 0. */
static void show_review_page(Session *session, ReviewProgress *place)
{
    Console *console = &session->console;
    const Review *review = &session->review;
    Lesson *lesson = &place->lesson;
    const int first = place->reason;
    if (first > 0) /* the first page has said it */
        lesson->cause = (Phrase){""};
    lesson->picture.compact = true;
    const int free_lines = lines_for_answer(session) - lesson_top_lines(lesson, console);
    const bool has_pages = free_lines >= MIN_REASON_LINES;
    const int end =
        has_pages ? hint_page_end(&lesson->reasons, first, free_lines) : lesson->reasons.count;
    lesson->picture.compact = has_pages;
    place->reason = end < lesson->reasons.count ? end : 0;
    lesson_print_top(lesson, console);
    if (place->reason > 0)
        tell(console, "  %d/%d, Enter for more\n", place->shown, review->count);
    else if (place->shown < review->count || session->judge.tally.rough)
        tell(console, "  %d/%d, Enter for next\n", place->shown, review->count);
    else
        tell(console, "  %d/%d, Enter for menu\n", place->shown, review->count);
    hint_print_page(console, &lesson->reasons, first, end);
}

/* For --instant. There the window cuts long text into pages. */
static void show_whole_lesson(Session *session, const ReviewProgress *place)
{
    Console *console = &session->console;
    const Lesson *lesson = &place->lesson;
    lesson_print_top(lesson, console);
    tell(console, "  %d/%d, v or Enter goes on\n", place->shown, session->review.count);
    hint_print_page(console, &lesson->reasons, 0, lesson->reasons.count);
}

static void end_review(Session *session)
{
    Console *console = &session->console;
    Problem problem = {.language = console->style->language};
    fail_at_work_limit(&problem);
    if (session->judge.tally.rough)
        notify_problem(console, &problem);
    else
        notify(console,
               phrase(problem.language,
                      session->review.count > 0
                          ? "That is the end of the review."
                          : "There is nothing to review: no needless guess, and no mine hit."));
}

static bool make_next_lesson(Session *session, ReviewProgress *place)
{
    return place->shown < session->review.count &&
           lesson_make(&place->lesson, &session->review, place->shown, &session->solver,
                       session->options.style.language);
}

bool review_screen(Session *session, ReviewProgress *place)
{
    const bool is_instant = session->options.style.instant;
    if (place->shown > 0 && console_has_next_page(&session->console)) {
        console_turn_page(&session->console);
        return false;
    }
    if (!game_is_over(&session->game))
        session_unrank(session);
    if (place->shown == 0)
        review_whole_game(&session->review, &session->game, &session->judge, &session->solver);
    if (place->reason == 0)
        place->shown = make_next_lesson(session, place) ? place->shown + 1 : 0;
    if (place->shown == 0)
        end_review(session);
    else if (is_instant)
        show_whole_lesson(session, place);
    else
        show_review_page(session, place);
    tell_ranking(session);
    return place->shown == 0 && (session->review.count > 0 || is_instant);
}
