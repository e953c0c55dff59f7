/* An answer is held to the board that was handed out: its own settings and layout are compared with
 * that, and never played on. */
#include "answer.h"

static void stop_attempt(Answer *answer, long line)
{
    answer->attempt.stop = (Remark){line, answer->file->problem};
    answer->in_game = false;
}

static void stop_on_another_board(Answer *answer)
{
    const Setup *setup = &answer->file->setup;
    fail(&answer->file->problem, "it brings another layout, size or seed than the one handed out");
    answer->attempt.standing = ON_ANOTHER_BOARD;
    stop_attempt(answer, setup->layout.rows > 0 ? setup->layout_line : setup->setting_line);
}

static void stop_unread(Answer *answer)
{
    answer->attempt.standing = UNREADABLE;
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

/* A save holds the handed-out moves itself, so it is played from the start. */
static void take_up_handout(Answer *answer)
{
    GameFile *file = answer->file;
    const Setup *setup = &file->setup;
    if (!settings_agree(setup, answer->handout))
        stop_on_another_board(answer);
    else if (!game_copy(file->game, answer->handout, &file->problem))
        stop_unread(answer);
    else if (setup->layout.rows > 0 || (setup->setting_line > 0 && !answer->handout->board.laid))
        game_restart(file->game);
}

static void take_bad_answer_line(Answer *answer)
{
    GameFile *file = answer->file;
    if (!gamefile_has_content(file) && file->unknown_word) {
        fail_on(&file->problem, "note: \"%s\" is taken as a title, and passed over",
                file->input.text);
        answer->attempt.late = (Remark){file->line, file->problem};
    } else if (!file->setup.started && gamefile_has_content(file)) {
        return;
    } else if (!file->setup.started || gamefile_blame_notation(file)) {
        stop_unread(answer);
    } else {
        stop_attempt(answer, file->line);
    }
}

/* What an answer says of itself, with `expect`, counts for nothing. */
bool answer_next_move(Answer *answer)
{
    GameFile *file = answer->file;
    while (answer->in_game) {
        const Found found = gamefile_next(file);
        if (found == FOUND_SETUP && !file->setup.started)
            take_up_handout(answer);
        else if (found == FOUND_BAD_LINE)
            take_bad_answer_line(answer);
        else if (found == FOUND_FAULT)
            stop_unread(answer);
        else if (found == FOUND_LATE_MOVE && board_state(&file->game->board) != WON)
            answer->attempt.late = (Remark){file->line, file->problem};
        if (found == FOUND_SETUP || found == FOUND_MOVE || found == FOUND_END)
            check_layout(answer, found == FOUND_END);
        if (found == FOUND_MOVE && answer->in_game)
            return true;
        answer->in_game = answer->in_game && found != FOUND_END;
    }
    return false;
}

/* After a bad line, only a file with version lines can tell where its next game begins. */
bool answer_next_game(Answer *answer)
{
    const bool stopped = answer->attempt.stop.problem.cause[0] != '\0';
    if ((stopped && !answer->file->versioned) || !gamefile_next_game(answer->file))
        return false;
    answer->attempt = (Attempt){.standing = ON_THE_BOARD};
    answer->in_game = true;
    return true;
}

bool answer_open(Answer *answer, const char *path, const Game *handout, Game *game,
                 Language language)
{
    Problem *problem = &answer->attempt.stop.problem;
    *answer = (Answer){.handout = handout, .attempt = {.standing = UNREADABLE}};
    problem->language = language;
    answer->file = gamefile_open(path, &handout->settings, game, problem);
    return answer->file != NULL;
}

void answer_close(Answer *answer)
{
    gamefile_close(answer->file);
}
