/* An answer is always played on the handed-out board. Its own settings and layout are only compared
 * with that board, and its `expect` lines are skipped. docs/grading.md has the rules. */
#include "answer.h"

#include "../input/listitem.h"

#include <string.h>

enum { MAX_TITLE_LINES_IN_ANSWER = 10 };

static void stop_attempt(Answer *answer, long line)
{
    answer->attempt.stop = (LineNote){line, answer->found.problem};
    answer->in_game = false;
}

static void stop_on_another_board(Answer *answer)
{
    fail(&answer->found.problem,
         "this game has a different layout, size or seed from the board that was handed out");
    answer->attempt.status = ON_ANOTHER_BOARD;
    stop_attempt(answer, setup_line(gamefile_setup(answer->file)));
}

static void stop_as_unreadable(Answer *answer)
{
    answer->attempt.status = UNREADABLE;
    stop_attempt(answer, answer->found.line);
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
    const Layout *layout = &gamefile_setup(answer->file)->layout;
    const Board *board = &answer->game->board;
    if (!answer->in_game || layout->rows == 0 || answer->attempt.layout_checked)
        return;
    answer->attempt.layout_checked = layout_is_on(layout, board);
    if (!answer->attempt.layout_checked &&
        (end || board->laid || layout->rows != board->rows || layout->cols != board->cols))
        stop_on_another_board(answer);
}

static bool is_ruled_line(const Layout *layout, int row)
{
    for (int col = 2; col <= layout->cols; col++)
        if (layout->mine[row][col] != layout->mine[row][1])
            return false;
    return true;
}

/* A ruled line, such as ***** or ....., reads as a row of a layout. The latest row is dropped if it
 * is such a line, and the handout has no such row there. */
static void drop_ruled_line(Answer *answer)
{
    const Layout *layout = &gamefile_setup(answer->file)->layout;
    const Board *board = &answer->handout->board;
    const int last = layout->rows;
    bool fits = last <= board->rows && layout->cols == board->cols;
    for (int col = 1; fits && board->laid && col <= board->cols; col++)
        fits = layout->mine[last][col] == (board->mine[last][col] == MINE);
    if (!fits && is_ruled_line(layout, last))
        gamefile_shorten_layout(answer->file, last - 1);
}

/* A finished layout is dropped if it is only ruled lines, and has fewer rows than the handout. */
static void drop_layout_of_ruled_lines(Answer *answer)
{
    const Layout *layout = &gamefile_setup(answer->file)->layout;
    for (int row = 1; row <= layout->rows; row++)
        if (!is_ruled_line(layout, row))
            return;
    if (layout->rows < answer->handout->board.rows)
        gamefile_shorten_layout(answer->file, 0);
}

/* A list of moves continues the handout. A save has the handout's moves itself, so it is played
 * from the beginning. A retry keeps the mines of the game before it, because a seed would lay other
 * mines from another first move. */
static void set_up_attempt(Answer *answer)
{
    const Setup *setup = gamefile_setup(answer->file);
    drop_layout_of_ruled_lines(answer);
    if (setup->started)
        return;
    answer->attempt.status = ON_THE_BOARD;
    if (!settings_agree(setup, answer->handout))
        stop_on_another_board(answer);
    else if (!layout_is_on(&setup->layout, &answer->game->board) &&
             !game_copy(answer->game, answer->handout, &answer->found.problem))
        stop_as_unreadable(answer);
    else if (setup->layout.rows > 0 || (setup->setting_line > 0 && !answer->handout->board.laid))
        game_restart(answer->game);
}

static void stop_at_bad_line(Answer *answer)
{
    set_up_attempt(answer); /* the bad line may come before the first move */
    check_layout(answer, false);
    if (!answer->in_game)
        return;
    if (gamefile_look_for_grid(answer->file) == SURELY_A_GRID) {
        suggest_board_option(&answer->found.problem);
        answer->attempt.status = UNREADABLE;
    }
    stop_attempt(answer, answer->found.line);
}

static bool has_digit(const char *text)
{
    return strpbrk(text, "0123456789") != NULL;
}

/* The four rules for a line that cannot be read, in their order. */
static void handle_bad_line(Answer *answer)
{
    Finding *found = &answer->found;
    const Problem first_cause = found->problem;
    LineNote title = {found->line, first_cause};
    fail_on(&title.problem, "\"%s\" was skipped as a title", found->text);
    const bool began_with_move = found->begins_with_move;
    const bool had_digit = has_digit(found->clean);

    /* 1. It is read again without a list mark and a full stop. */
    ListItem item;
    const bool is_read = list_item_read(&item, found->clean, answer->attempt.list_items + 1) &&
                         gamefile_read_instead(answer->file, item.text);
    /* 2. A line with no digit is a remark. */
    const bool is_remark = !had_digit || (item.is_surely_numbered && !has_digit(item.text));
    if (is_read || is_remark) {
        answer->attempt.list_items += item.is_numbered;
        return;
    }
    /* 3. Above the first move, it is a title unless it begins with a move. */
    if (!answer->past_title && !began_with_move && !found->begins_with_move &&
        answer->title_lines < MAX_TITLE_LINES_IN_ANSWER) {
        answer->title_lines++;
        answer->title = title;
        return;
    }
    /* 4. It stops the answer. */
    if (began_with_move && !found->begins_with_move)
        found->problem = first_cause; /* in "1 1 is safe", the first 1 was not a list mark */
    stop_at_bad_line(answer);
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
    const bool is_text = answer->found.clean != NULL;
    if (found == FOUND_MOVE || found == FOUND_MOVE_WITHOUT_EFFECT || found == FOUND_LATE_MOVE)
        answer->past_title = true;
    if (found == FOUND_SETUP)
        set_up_attempt(answer);
    else if (found == FOUND_ROW)
        drop_ruled_line(answer);
    else if (found == FOUND_BAD_LINE && is_text)
        handle_bad_line(answer);
    else if (found == FOUND_REFUSED_MOVE || (found == FOUND_BAD_LINE && answer->past_title))
        stop_at_bad_line(answer);
    else if (found == FOUND_BAD_LINE || found == FOUND_FATAL_ERROR || found == FOUND_NO_GAME)
        stop_as_unreadable(answer);
    else if (found == FOUND_MOVE_WITHOUT_EFFECT)
        answer->attempt.idle++;
    else if (found == FOUND_LATE_MOVE && board_state(&answer->game->board) != WON)
        answer->attempt.late = (LineNote){answer->found.line, answer->found.problem};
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

/* After a bad line, only a file with version lines can tell where its next game begins. */
bool answer_next_game(Answer *answer)
{
    const Attempt *last = &answer->attempt;
    if (has_note(&last->stop) && last->status != ON_ANOTHER_BOARD &&
        !gamefile_is_versioned(answer->file))
        return false;
    if (!gamefile_next_game(answer->file))
        return false;
    answer->attempt = (Attempt){.status = UNREADABLE};
    answer->in_game = true;
    return true;
}

bool answer_open(Answer *answer, const char *path, const Game *handout, Game *game,
                 Language language)
{
    *answer = (Answer){.handout = handout, .game = game, .attempt = {.status = UNREADABLE}};
    answer->found.problem = (Problem){.language = language, .ascii = true};
    game_start(game, &handout->settings); /* it must not keep the mines of the last answer */
    game_reset_work(game);
    answer->file = gamefile_open(path, &handout->settings, game, &answer->found);
    if (answer->file == NULL)
        stop_as_unreadable(answer);
    else
        gamefile_set_size(answer->file, &handout->settings, true);
    return answer->file != NULL;
}

void answer_close(Answer *answer)
{
    gamefile_close(answer->file);
}
