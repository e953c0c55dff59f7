/* What makes a file an answer. It is held to the board that was handed out: its own settings and
 * layout are compared with that, and never played on. Whatever cannot be read above its first move
 * is its heading. What it says of itself, with `expect`, counts for nothing. */
#include "answer.h"

enum { MAX_TITLE_LINES_IN_ANSWER = 10 };

static void stop_attempt(Answer *answer, long line)
{
    answer->attempt.stop = (LineNote){line, answer->file->problem};
    answer->in_game = false;
}

static void stop_on_another_board(Answer *answer)
{
    fail(&answer->file->problem, "it brings another layout, size or seed than the one handed out");
    answer->attempt.status = ON_ANOTHER_BOARD;
    stop_attempt(answer, setup_line(&answer->file->setup));
}

static void stop_unread(Answer *answer)
{
    answer->attempt.status = UNREADABLE;
    stop_attempt(answer, answer->file->line);
}

/* The draft began as the handout's settings. Once mines are laid, a layout says all that counts. */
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

static bool layout_is_on(const Layout *layout, const Board *board)
{
    if (!board->laid || layout->rows != board->rows || layout->cols != board->cols)
        return false;
    for (int row = 1; row <= layout->rows; row++)
        for (int col = 1; col <= layout->cols; col++)
            if (layout->mine[row][col] != (board->mine[row][col] == MINE))
                return false;
    return true;
}

/* A seed's mines wait for the first move, so until the `end` it is enough that the size agrees. */
static void check_layout(Answer *answer, bool end)
{
    const Layout *layout = &answer->file->setup.layout;
    const Board *board = &answer->file->game->board;
    if (!answer->in_game || layout->rows == 0 || answer->attempt.layout_checked)
        return;
    answer->attempt.layout_checked = layout_is_on(layout, board);
    if (!answer->attempt.layout_checked &&
        (end || board->laid || layout->rows != board->rows || layout->cols != board->cols))
        stop_on_another_board(answer);
}

/* A save holds the handed-out moves itself, so it is played from the start. A retry keeps the mines
 * of the game before it: from another first move, a seed would lay others. */
static void start_from_handout(Answer *answer)
{
    GameFile *file = answer->file;
    const Setup *setup = &file->setup;
    answer->attempt.status = ON_THE_BOARD;
    if (!settings_agree(setup, answer->handout))
        stop_on_another_board(answer);
    else if (!layout_is_on(&setup->layout, &file->game->board) &&
             !game_copy(file->game, answer->handout, &file->problem))
        stop_unread(answer);
    else if (setup->layout.rows > 0 || (setup->setting_line > 0 && !answer->handout->board.laid))
        game_restart(file->game);
}

/* Past ten lines, reading goes on only to learn whether the file holds a game at all. */
static void take_unread_line(Answer *answer)
{
    GameFile *file = answer->file;
    if (!answer->past_title && answer->title_lines < MAX_TITLE_LINES_IN_ANSWER) {
        if (answer->title_lines++ == 0)
            answer->title = (LineNote){file->line, file->problem};
    } else if (answer->past_title && gamefile_blame_notation(file)) {
        stop_unread(answer);
    } else if (!has_note(&answer->attempt.stop)) {
        stop_attempt(answer, file->line);
        answer->in_game = !answer->past_title && !file->setup.started;
    }
}

/* A heading may have a ruled line, ***** or ....., which reads as the first row of a layout. */
static void take_row(Answer *answer)
{
    Layout *layout = &answer->file->setup.layout;
    if (answer->past_title || layout->rows > 1 || layout->cols == answer->handout->board.cols ||
        layout_mines(layout) % layout->cols != 0)
        return;
    layout->rows = 0;
    fail(&answer->file->problem, "it brings another layout, size or seed than the one handed out");
    take_unread_line(answer);
}

/* Until it makes a move of its own, a game's moves are the first of the handout's. */
static void count_move(Answer *answer)
{
    const Game *game = answer->file->game;
    const Game *handout = answer->handout;
    const int last = game->move_count - 1;
    if (answer->file->move.action == DO_UNDO)
        return;
    answer->attempt.played++;
    const Move own = game->moves[last];
    const Move none = {0}; /* no move is in row 0 */
    const Move given = last < handout->move_count ? handout->moves[last] : none;
    if (own.action != given.action || own.row != given.row || own.col != given.col)
        answer->attempt.has_own_move = true;
}

static void take_found(Answer *answer, Found found)
{
    GameFile *file = answer->file;
    Attempt *attempt = &answer->attempt;
    if (found == FOUND_SETUP && !file->setup.started)
        start_from_handout(answer);
    else if (found == FOUND_ROW)
        take_row(answer);
    else if (found == FOUND_BAD_LINE)
        take_unread_line(answer);
    else if (found == FOUND_FATAL_ERROR || found == FOUND_NO_GAME)
        stop_unread(answer);
    else if (found == FOUND_IDLE_MOVE)
        attempt->idle++;
    else if (found == FOUND_LATE_MOVE && board_state(&file->game->board) != WON)
        attempt->late = (LineNote){file->line, file->problem};
    if (found == FOUND_NO_GAME && answer->title_lines > 0) {
        attempt->stop.line = 0;
        attempt->late = answer->title; /* it tells why nothing could be read */
    }
    if (found == FOUND_SETUP || found == FOUND_MOVE || found == FOUND_END)
        check_layout(answer, found == FOUND_END);
    if (found == FOUND_END || (found == FOUND_SETUP && has_note(&attempt->stop)))
        answer->in_game = false;
}

bool answer_next_move(Answer *answer)
{
    while (answer->in_game) {
        const Found found = gamefile_next(answer->file);
        answer->past_title = answer->past_title || answer->file->now.has_moves;
        take_found(answer, found);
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
    if (has_note(&last->stop) && last->status != ON_ANOTHER_BOARD && !answer->file->versioned)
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
    Problem *problem = &answer->attempt.stop.problem;
    *answer = (Answer){.handout = handout, .attempt = {.status = UNREADABLE}};
    *problem = (Problem){.language = language, .ascii = true};
    game_start(game, &handout->settings); /* the last answer's mines are not this one's to keep */
    game->work = 0;
    answer->file = gamefile_open(path, &handout->settings, game, problem);
    return answer->file != NULL;
}

void answer_close(Answer *answer)
{
    gamefile_close(answer->file);
}
