/* The review screen. It shows one lesson, or one page of a long lesson, each time it is called. */
#include "display.h"
#include "hint.h"
#include "prompt.h"
#include "screens.h"

enum { MIN_REASON_LINES = 3 }; /* if the board leaves fewer lines than this, there are no pages */

/* Shows the page that begins at place->reason, and moves that on. After the last page it is 0. */
static void show_review_page(Session *session, ReviewProgress *place)
{
    const Style *style = &session->options.style;
    const Review *review = &session->review;
    Lesson *lesson = &place->lesson;
    const int first = place->reason;
    if (first > 0) /* the first page has said it */
        lesson->cause = (Phrase){""};
    lesson->picture.compact = true;
    const int free_lines = lines_for_answer(session) - lesson_top_lines(lesson, style);
    const bool has_pages = free_lines >= MIN_REASON_LINES;
    const int end =
        has_pages ? hint_page_end(&lesson->reasons, first, free_lines) : lesson->reasons.count;
    lesson->picture.compact = has_pages;
    place->reason = end < lesson->reasons.count ? end : 0;
    lesson_print_top(lesson, style);
    if (place->reason > 0)
        say(style->language, "  %d/%d, Enter for more\n", place->shown, review->count);
    else if (place->shown < review->count || session->judge.tally.rough)
        say(style->language, "  %d/%d, Enter for next\n", place->shown, review->count);
    else
        say(style->language, "  %d/%d, Enter for menu\n", place->shown, review->count);
    hint_print_page(&lesson->reasons, first, end);
}

/* Under --instant the game is drawn again, or the menu would push the top of the board away. */
static void end_review(Session *session)
{
    const Style *style = &session->options.style;
    if (style->instant)
        display_game(style, &session->game, &session->screen, AS_SHOWN);
    Problem problem = {.language = style->language};
    fail_at_work_limit(&problem);
    if (session->judge.tally.rough)
        say_problem(&problem);
    else if (session->review.count > 0)
        say(style->language, "That is the end of the review.\n");
    else
        say(style->language, "There is nothing to review: no needless guess, and no mine hit.\n");
}

static bool make_next_lesson(Session *session, ReviewProgress *place)
{
    return place->shown < session->review.count &&
           lesson_make(&place->lesson, &session->review, place->shown, &session->solver,
                       session->options.style.language);
}

bool review_screen(Session *session, ReviewProgress *place)
{
    if (!game_is_over(&session->game))
        session_unrank(session);
    if (place->shown == 0)
        review_whole_game(&session->review, &session->game, &session->judge, &session->solver);
    if (place->reason == 0)
        place->shown = make_next_lesson(session, place) ? place->shown + 1 : 0;
    if (place->shown > 0)
        show_review_page(session, place);
    else
        end_review(session);
    tell_ranking(session);
    return place->shown == 0 && (session->review.count > 0 || session->options.style.instant);
}
