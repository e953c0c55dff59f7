/* Making a lesson. It uses the same proofs, words and marks as a hint. */
#include "lesson.h"

#include "../text/wrap.h"
#include "hint.h"

static bool is_same_proof(const Argument *one, const Argument *other)
{
    bool same = one->count == other->count;
    for (int i = 0; same && i < one->count; i++) {
        const Fact *a = &one->facts[i];
        const Fact *b = &other->facts[i];
        same = a->claim == b->claim && same_cell(a->a, b->a) && a->count == b->count;
    }
    return same;
}

static void explain_mine(Lesson *lesson, Cell mine, Solver *solver)
{
    Reasons *reasons = &lesson->reasons;
    Argument why;
    solver_prove_mine(solver, view_of(&lesson->board), mine, &why);
    hint_mark_numbers(&lesson->picture, &lesson->board, &why);
    if (is_same_proof(&why, &lesson->why_mine)) {
        reasons_add_remark(
            reasons, MESSAGE("%d,%d could be proved to be a mine, in the same way as before."),
            mine, SENTENCE);
    } else {
        reasons_add_remark(reasons, MESSAGE("%d,%d could be proved to be a mine:"), mine, HEADING);
        reasons_add_argument(reasons, &lesson->board, &why);
    }
    lesson->why_mine = why;
}

/* The hint is a safe cell, or else the best guess. */
static void explain_better_move(Lesson *lesson, const Hint *hint)
{
    Reasons *reasons = &lesson->reasons;
    hint_mark_numbers(&lesson->picture, &lesson->board, &hint->argument);
    highlight(&lesson->picture, hint->cell, HINTED);
    if (hint->risk > 0) {
        reasons_add_hint(reasons, &lesson->board, hint);
    } else if (is_same_proof(&hint->argument, &lesson->why_safe)) {
        reasons_add_remark(reasons,
                           MESSAGE("%d,%d could be proved safe, in the same way as before."),
                           hint->cell, SENTENCE);
    } else {
        reasons_add_remark(reasons, MESSAGE("%d,%d could be proved safe:"), hint->cell, HEADING);
        reasons_add_hint(reasons, &lesson->board, hint);
    }
    lesson->why_safe = hint->argument;
}

static void describe_move(Lesson *lesson, const Game *game, Guess guess)
{
    const Language language = lesson->reasons.language;
    const Command move = game_last_move(game);
    const Near wrong = game_wrong_flags(game);
    const Phrase risk = percentage(guess.risk);
    lesson->cause = (Phrase){""};
    if (wrong.count > 0) {
        const Phrase flags = about_cells(language, MESSAGE("The flag at %s was wrong"),
                                         MESSAGE("The flags at %s were wrong"), &wrong);
        lesson->cause = phrase(language, "%s, so the chord on %d,%d failed.", flags.text,
                               move.cell.row, move.cell.col);
    } else if (move.action == DO_CHORD) {
        reasons_add_remark(&lesson->reasons, MESSAGE("The move was a chord on %d,%d."), move.cell,
                           SENTENCE);
    }
    const char *message = board_state(&game->board) == LOST
                              ? MESSAGE("Move %d: %d,%d hit a mine (risk %s).")
                              : MESSAGE("Move %d: %d,%d was a needless guess (risk %s).");
    lesson->move =
        phrase(language, message, game->move_count, guess.cell.row, guess.cell.col, risk.text);
}

bool lesson_make(Lesson *lesson, Review *review, int index, Solver *solver, Language language)
{
    Guess guess = review->guesses[index];
    const Game *game = review_game_after(review, &guess);
    if (game == NULL)
        return false;
    game_board_before(game, &lesson->board);
    if (board_state(&game->board) == LOST) {
        const Odds *odds = solver_odds(solver, view_of(&lesson->board));
        guess.cell = game_mine_hit(game, odds);
        guess.risk = odds->risk[guess.cell.row][guess.cell.col];
    }
    lesson->picture = (Picture){.look = AS_SHOWN};
    lesson->reasons = (Reasons){.language = language};
    if (index == 0)
        lesson->why_safe.count = 0;
    if (index == 0 || guess.risk != CERTAIN)
        lesson->why_mine.count = 0;
    describe_move(lesson, game, guess);
    if (guess.risk == CERTAIN)
        explain_mine(lesson, guess.cell, solver);
    Hint hint = game_hint_instead(game, &lesson->board, guess.cell, guess.risk, solver);
    hint.wrong_flags.count = 0; /* it is too late for advice to remove them */
    explain_better_move(lesson, &hint);
    highlight(&lesson->picture, guess.cell, IN_FOCUS);
    return true;
}

void lesson_print_top(const Lesson *lesson, Console *console)
{
    viewport_centre(&console->view, &lesson->board, focus_of(&lesson->picture));
    grid_board(console, &lesson->board, &lesson->picture);
    tell_paragraph(console, "", lesson->cause.text);
    tell_text(console, lesson->move.text);
}

int lesson_top_lines(const Lesson *lesson, const Console *console)
{
    return grid_lines(console, &lesson->board, &lesson->picture) +
           wrap_text("", lesson->cause.text, false) + 1;
}
