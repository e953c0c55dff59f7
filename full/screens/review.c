/* The review: the board as it was before a guess, and what could have been known instead. The
 * arguments, their words and their marks on the board are a hint's. */
#include "review.h"

#include "display.h"
#include "hint.h"
#include "prompt.h"
#include "screens.h"

#include <stdio.h>

enum { LEAST_ROOM = 3 }; /* a board that leaves fewer lines than this gets no pages */

typedef struct {
    Board board; /* before the move */
    Cell cell;   /* the one that was guessed at */
    int risk;
    Picture picture;
    Reasons reasons;
} Lesson;

static void make_lesson(Session *session, const Game *game, Lesson *lesson)
{
    const Judge *judge = &session->judge;
    const Cell cell =
        board_state(&game->board) == LOST ? game_mine_hit(game, &judge->odds) : judge->guessed;
    const Command move = game_last_move(game);
    Board *board = &lesson->board;
    Reasons *reasons = &lesson->reasons;
    game_board_before(game, board);
    lesson->cell = cell;
    lesson->risk = judge->odds.risk[cell.row][cell.col];
    if (move.action == DO_CHORD)
        reasons_add_remark(reasons, MESSAGE("the move was a chord on %d,%d"), move.cell, false);
    if (lesson->risk == CERTAIN) {
        Argument why;
        solver_prove_mine(&session->solver, view_of(board), cell, &why);
        reasons_add_remark(reasons, MESSAGE("%d,%d could be proved to be a mine:"), cell, true);
        reasons_add_argument(reasons, board, &why);
        hint_mark_numbers(&lesson->picture, board, &why);
    }
    const Hint hint = game_hint_instead(game, board, cell, lesson->risk, &session->solver);
    if (hint.risk == 0)
        reasons_add_remark(reasons, MESSAGE("%d,%d could be proved safe:"), hint.cell, true);
    reasons_add_hint(reasons, board, &hint);
    hint_mark_numbers(&lesson->picture, board, &hint.argument);
    highlight(&lesson->picture, hint.cell, HINTED);
    highlight(&lesson->picture, cell, UNDER_CURSOR);
}

/* It does not end the line. */
static void say_move(Language language, const Game *game, const Lesson *lesson)
{
    const Phrase risk = percentage(lesson->risk);
    say(language,
        board_state(&game->board) == LOST ? "Move %d: %d,%d hit a mine (risk %s)."
                                          : "Move %d: %d,%d was a needless guess (risk %s).",
        game->move_count, lesson->cell.row, lesson->cell.col, risk.text);
}

void review_show(Session *session, const Game *game)
{
    const Style *style = &session->options.style;
    Lesson lesson = {.reasons = {.language = style->language}};
    make_lesson(session, game, &lesson);
    grid_board(style, &lesson.board, &lesson.picture);
    say_move(style->language, game, &lesson);
    putchar('\n');
    hint_print_page(&lesson.reasons, 0, lesson.reasons.count);
}

/* Shows the page that begins at place->reason, and moves that on: to 0 after the last page. */
static void show_review_page(Session *session, Bookmark *place)
{
    const Style *style = &session->options.style;
    const Game *game = &session->review.copy;
    const char *word = style->instant ? "v" : translate(style->language, "review");
    const int first = place->reason;
    Lesson lesson = {.picture = {.compact = true}, .reasons = {.language = style->language}};
    make_lesson(session, game, &lesson);
    const int room =
        lines_for_answer(session) - grid_lines(style, &lesson.board, &lesson.picture) - 1;
    const int end =
        room < LEAST_ROOM ? lesson.reasons.count : hint_page_end(&lesson.reasons, first, room);
    lesson.picture.compact = room >= LEAST_ROOM;
    place->reason = end % lesson.reasons.count;
    grid_board(style, &lesson.board, &lesson.picture);
    say_move(style->language, game, &lesson);
    const bool is_last = place->shown == place->count && !place->cut_short;
    say(style->language,
        place->reason > 0 ? "  %d/%d, %s for more\n"
        : is_last         ? "  %d/%d, %s for menu\n"
                          : "  %d/%d, %s for next\n",
        place->shown, place->count, word);
    hint_print_page(&lesson.reasons, first, end);
}

/* Under --instant the game is drawn afresh, or the menu would push the top of the board away. */
static void end_review(const Session *session, const Bookmark *place)
{
    const Style *style = &session->options.style;
    if (style->instant)
        display_game(style, &session->game, &(Screen){.cursor = session->screen.cursor});
    if (place->cut_short)
        say(style->language,
            "The rest of this game is past the work limit, and is not reviewed.\n");
    else
        say(style->language,
            place->count > 0 ? "That is the end of the review.\n"
                             : "There is nothing to review: no needless guess, and no mine hit.\n");
}

bool review_screen(Session *session, Bookmark *place)
{
    if (!game_is_over(&session->game))
        session_unrank(session);
    if (place->shown == 0) {
        place->count =
            review_count(&session->review, &session->game, &session->judge, &session->solver);
        place->cut_short = session->judge.tally.rough;
        review_start(&session->review, &session->game, &session->judge, &session->solver);
    }
    if (place->reason == 0 && place->shown < place->count &&
        review_next(&session->review, &session->judge))
        place->shown++;
    else if (place->reason == 0)
        place->shown = 0;
    if (place->shown > 0)
        show_review_page(session, place);
    else
        end_review(session, place);
    tell_ranking(session);
    return place->shown == 0 && (place->count > 0 || session->options.style.instant);
}
