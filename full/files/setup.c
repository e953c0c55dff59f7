/* Starting the game that a file describes. An answer to be graded is held to the board that was
 * handed out: its own settings and layout are compared with that, and never played on. */
#include "setup.h"

#include "layout.h"

static bool fail_on_other_board(Problem *problem)
{
    return fail(problem, "it brings another layout, size or seed than the one handed out");
}

/* The draft began as the handout's settings. Once mines are laid, a layout says all that counts. */
static bool settings_agree(const Setup *setup, const Game *handout)
{
    const Settings *own = &setup->draft.settings;
    const Settings *given = &handout->settings;
    if (setup->layout_line > 0 && handout->board.laid)
        return true;
    if (setup->draft.given[SET_SEED] && (!game_has_seed(handout) || own->seed != given->seed))
        return false;
    if (!handout->board.laid &&
        (settings_rule(own) != settings_rule(given) || own->no_guess != given->no_guess))
        return false;
    return own->rows == given->rows && own->cols == given->cols && own->mines == given->mines;
}

bool setup_check_layout(Setup *setup, const Game *game, bool end, Problem *problem)
{
    const Board *board = &game->board;
    if (!setup->layout_used || setup->layout_checked || (!board->laid && !end))
        return true;
    if (!board->laid || !layout_is_on(&setup->layout, board))
        return fail_on_other_board(problem);
    setup->layout_checked = true;
    return true;
}

/* A save holds the handed-out moves itself, so it is played from the start. */
static bool set_up_answer(Setup *setup, const Game *handout, Game *game, Problem *problem)
{
    if (!setup->started) {
        if (!settings_agree(setup, handout))
            return fail_on_other_board(problem);
        if (!game_copy(game, handout, problem))
            return false;
        if (setup->layout_used || (setup->setting_line > 0 && !handout->board.laid))
            game_restart(game);
    }
    if (setup->layout_used &&
        (setup->layout.rows != game->board.rows || setup->layout.cols != game->board.cols))
        return fail_on_other_board(problem);
    return setup_check_layout(setup, game, false, problem);
}

static bool set_up_own_game(const Setup *setup, const Defaults *defaults, Game *game,
                            Problem *problem)
{
    const Settings *settings = &setup->draft.settings;
    if (setup->layout_used) {
        if (!setup->started)
            game_start(game, settings);
        return game_use_layout(game, &setup->layout, problem);
    }
    if (setup->setting_line == 0 && defaults->game != NULL)
        return game_copy(game, defaults->game, problem);
    if (!settings_check(settings, problem))
        return false;
    game_start(game, settings);
    return true;
}

bool setup_game(Setup *setup, const Defaults *defaults, Game *game, Problem *problem)
{
    const bool new_layout = setup->layout_line > 0 && !setup->layout_used;
    if (setup->started && !new_layout)
        return true;
    setup->layout_used = new_layout;
    const bool good = defaults->held ? set_up_answer(setup, defaults->game, game, problem)
                                     : set_up_own_game(setup, defaults, game, problem);
    setup->started = true;
    return good;
}

bool setup_is_random(const Setup *setup, const Defaults *defaults)
{
    return setup->layout_line == 0 && !setup->draft.settings.has_seed &&
           (defaults->game == NULL || setup->setting_line > 0);
}
