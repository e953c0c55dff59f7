/* An answer is always played on the handed-out board. Its own settings and layout are only compared
 * with that board, and its `expect` lines are skipped. docs/grading.md has the rules. */
#include "answer.h"

#include "../input/untidy.h"

static void stop_attempt(Answer *answer, long line, Phrase why)
{
    answer->attempt.stop = (LineNote){line, why};
    answer->in_game = false;
}

static void stop_on_another_board(Answer *answer)
{
    answer->attempt.status = ON_ANOTHER_BOARD;
    stop_attempt(
        answer, answer->found.setup.line,
        phrase(
            answer->found.problem.language,
            "this game has a different layout, size or seed from the board that was handed out"));
}

static void stop_at_error(Answer *answer)
{
    /* A size above a grid may have been played as a move, and a heading may come after a layout. */
    if (answer->found.is_grid || answer->found.is_column_first)
        answer->attempt.status = UNREADABLE;
    stop_attempt(answer, answer->found.line, cause_of(&answer->found.problem));
}

/* Settings that the file does not give are the handout's. Two layouts are compared later. */
static bool settings_agree(const Setup *setup, const Game *handout)
{
    const Settings *own = &setup->draft.settings;
    const Settings *given = &handout->settings;
    if (setup->layout.rows > 0 && handout->board.laid)
        return true;
    if (setup->draft.given[SET_SEED] && (!game_has_seed(handout) || own->seed != given->seed))
        return false;
    if (!handout->board.laid)
        return settings_same_kind(own, given);
    return own->rows == given->rows && own->cols == given->cols && own->mines == given->mines;
}

/* Compares the answer's layout with the board. A seed lays its mines only at the first move. Before
 * that, only the sizes are compared, unless this is the `end` of the game. */
static void check_layout(Answer *answer, bool end)
{
    const Layout *layout = &answer->found.setup.layout;
    const Board *board = &answer->game->board;
    if (!answer->in_game || layout->rows == 0 || answer->attempt.layout_checked)
        return;
    answer->attempt.layout_checked = layout_is_on(layout, board);
    if (!answer->attempt.layout_checked &&
        (end || board->laid || layout->rows != board->rows || layout->cols != board->cols))
        stop_on_another_board(answer);
}

/* A list of moves continues the handout. A save has the handout's moves itself, so it is played
 * from the beginning. A retry keeps the mines of the game before it, because a seed would lay other
 * mines from another first move. */
static void set_up_attempt(Answer *answer)
{
    const Setup *setup = &answer->found.setup;
    if (setup->started)
        return;
    if (!settings_agree(setup, answer->handout)) {
        stop_on_another_board(answer);
        return;
    }
    if (!layout_is_on(&setup->layout, &answer->game->board) &&
        !game_copy(answer->game, answer->handout, &answer->found.problem)) {
        stop_at_error(answer);
        return;
    }
    answer->attempt.status = ON_THE_BOARD;
    if (setup->layout.rows > 0 || (setup->has_settings && !answer->handout->board.laid))
        game_restart(answer->game);
}

static void count_skipped_line(Answer *answer)
{
    const Finding *found = &answer->found;
    if (is_ruled_line(found->clean))
        return;
    answer->skipped++;
    const bool may_be_move = holds_row_and_column(found->clean, &answer->handout->board);
    if (answer->skipped == 1 || (may_be_move && !answer->may_be_move)) {
        Echo shown = echo(found->text);
        make_ascii(shown.text); /* so that the answer's encoding cannot spoil the CSV */
        const bool is_text = found->clean[0] != '\0';
        answer->quoted.line = found->line;
        answer->quoted.what =
            is_text ? phrase(ENGLISH, "%s", shown.text) : cause_of(&found->problem);
        answer->may_be_move = may_be_move;
    }
}

static Phrase describe_skipped(const Answer *answer)
{
    const Language language = answer->found.problem.language;
    const LineNote *quoted = &answer->quoted;
    if (answer->skipped == 0)
        return (Phrase){""};
    const Phrase count =
        phrase(language, answer->skipped == 1 ? "%ld line was skipped" : "%ld lines were skipped",
               answer->skipped);
    return phrase(language,
                  answer->may_be_move ? "%s, and line %ld may be a move: \"%s\""
                                      : "%s (line %ld: \"%s\")",
                  count.text, quoted->line, quoted->what.text);
}

Phrase answer_describe_reading(const Answer *answer, long doubtful_line)
{
    const Language language = answer->found.problem.language;
    Phrase doubts = describe_skipped(answer);
    if (doubtful_line == 0 && !answer->may_be_move)
        return doubts;
    if (doubtful_line > 0)
        doubts = phrase(language, "%s%sline %ld holds several moves, or half of one", doubts.text,
                        answer->skipped > 0 ? "; " : "", doubtful_line);
    return phrase(
        language,
        "check: %s (write one move on each line, such as 3 2, and put # before a comment)",
        doubts.text);
}

/* Counts a move, and notes whether it is the student's own. A saved game first repeats the
 * handout's moves. */
static void count_move(Answer *answer)
{
    const Game *handout = answer->handout;
    const int last = answer->game->move_count - 1;
    if (answer->found.move.action == DO_UNDO)
        return;
    answer->attempt.played++;
    const Move own = answer->game->moves[last];
    const Move none = {0}; /* no move is in row 0 */
    const Move given = last < handout->move_count ? handout->moves[last] : none;
    if (own.action != given.action || own.row != given.row || own.col != given.col)
        answer->attempt.has_own_move = true;
}

static void handle_found(Answer *answer, Found found)
{
    if (found == FOUND_SETUP)
        set_up_attempt(answer);
    else if (found == FOUND_SKIPPED_LINE)
        count_skipped_line(answer);
    else if (found == FOUND_ERROR)
        stop_at_error(answer);
    else if (found == FOUND_MOVE_WITHOUT_EFFECT)
        answer->attempt.idle++;
    else if (found == FOUND_LATE_MOVE && board_state(&answer->game->board) != WON)
        answer->attempt.late = (LineNote){answer->found.line, describe_late_move(&answer->found)};
    if (found == FOUND_SETUP || found == FOUND_MOVE || found == FOUND_END)
        check_layout(answer, found == FOUND_END);
    if (found == FOUND_END)
        answer->in_game = false;
}

bool answer_next_move(Answer *answer)
{
    while (answer->in_game) {
        const Found found = gamefile_next(answer->file);
        handle_found(answer, found);
        if (found == FOUND_MOVE && answer->in_game) {
            count_move(answer);
            return true;
        }
    }
    return false;
}

bool answer_next_game(Answer *answer)
{
    /* A heading that puts the column first applies to the games after it too. */
    if (answer->found.is_column_first || !gamefile_next_game(answer->file))
        return false;
    answer->attempt = (Attempt){.status = UNREADABLE};
    answer->in_game = true;
    return true;
}

bool answer_open(Answer *answer, const char *path, const Game *handout, Game *game,
                 Language language)
{
    *answer = (Answer){.handout = handout, .game = game, .attempt = {.status = UNREADABLE}};
    answer->found.problem.language = language;
    game_start(game, &handout->settings); /* it must not keep the mines of the last answer */
    game_reset_work(game);
    answer->file =
        gamefile_open(path, AS_ANSWER, &handout->settings, handout, game, &answer->found);
    if (answer->file == NULL)
        stop_at_error(answer);
    return answer->file != NULL;
}

void answer_close(Answer *answer)
{
    gamefile_close(answer->file);
}
