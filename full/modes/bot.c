/* --bot: one line of reply to each command, in English, with no prompt. See docs/bots.md. */
#include "bot.h"

#include "../screens/display.h"
#include "../screens/reasons.h"
#include "modes.h"

#include <stdio.h>
#include <stdlib.h>

static void reply_game(Session *session, Command command)
{
    const Board *board = &session->game.board;
    session_start(session, command);
    const Phrase seed = game_seed(&session->game);
    printf("game %d %d %d %s\n", board->rows, board->cols, board->mines, seed.text);
}

static int reading_order(const void *a, const void *b)
{
    const Change *first = a;
    const Change *second = b;
    return first->row != second->row ? first->row - second->row : first->col - second->col;
}

void bot_print_changes(Board *board)
{
    qsort(board->changes, (size_t)board->changed, sizeof board->changes[0], reading_order);
    for (int i = 0; i < board->changed; i++) {
        const Change change = board->changes[i];
        printf(" %d,%d=%c", change.row, change.col, board->show[change.row][change.col]);
    }
    putchar('\n');
}

static void print_rows(const char *name, const Board *board, const char (*cells)[COLS + 2])
{
    fputs(name, stdout);
    for (int row = 1; row <= board->rows; row++)
        printf(" %.*s", board->cols, &cells[row][1]);
    putchar('\n');
}

void bot_print_hint(const Board *board, const Hint *hint)
{
    Reasons reasons = {.language = ENGLISH};
    reasons_add_hint(&reasons, board, hint);
    printf("hint %s %d %d", hint->risk == 0 ? "safe" : "guess", hint->cell.row, hint->cell.col);
    for (int i = 0; i < reasons.count; i++)
        printf("%s%s", i == 0 ? " " : "; ", reasons.list[i].text);
    putchar('\n');
}

void bot_print_chance(int risk)
{
    const int millionths = risk_in(risk, 1000000);
    printf("%d.%06d", millionths / 1000000, millionths % 1000000);
}

void bot_print_odds(const Board *board, const Odds *odds)
{
    fputs(odds->exact ? "odds" : "odds approximate", stdout);
    for (int row = 1; row <= board->rows; row++) {
        for (int col = 1; col <= board->cols; col++) {
            if (!is_closed(board->show[row][col]))
                continue;
            printf(" %d,%d=", row, col);
            bot_print_chance(odds->risk[row][col]);
        }
    }
    putchar('\n');
}

/* Replies to any command except a move or undo. Returns false if the reply is an error. */
static bool reply(Session *session, Command command, Problem *problem)
{
    const Game *game = &session->game;
    const Board *board = &game->board;
    const Action action = command.action;
    if ((action == DO_HINT || action == DO_ODDS) && game_is_over(game))
        return fail(problem, "the game is over");
    if (action == DO_NEW || action == DO_RETRY) {
        reply_game(session, command);
    } else if (action == DO_BOARD) {
        print_rows("board", board, board->show);
    } else if (action == DO_PEEK) {
        if (!game_can_peek(game, problem))
            return false;
        print_rows("peek", board, board->mine);
    } else if (action == DO_STATS) {
        fputs("stats ", stdout);
        display_summary(game);
    } else if (action == DO_HINT) {
        const Hint hint = game_hint(game, &session->solver);
        bot_print_hint(board, &hint);
    } else if (action == DO_ODDS) {
        bot_print_odds(board, solver_odds(&session->solver, view_of(board)));
    } else if (action == DO_SAVE) {
        if (!session_save(session, session->commands.file, problem))
            return false;
        puts("saved");
    } else if (action == DO_HELP) {
        puts("help R C | f R C | ? R C | c R C | undo | new [SEED] | retry | board | peek | stats "
             "| hint | odds | save FILE | quit");
    } else if (action == DO_QUIT) {
        session->ended = true;
    } else {
        return fail(problem, "that command is only for the menu");
    }
    return true;
}

Outcome bot_run_command(Session *session, Command command, Problem *problem)
{
    Board *board = &session->game.board;
    Outcome outcome = IGNORED;
    if (is_move(command.action) || command.action == DO_UNDO) {
        outcome = session_play(session, command, problem);
        if (outcome != REFUSED) {
            fputs(state_names[board_state(board)], stdout);
            bot_print_changes(board);
        }
    } else if (!reply(session, command, problem)) {
        outcome = REFUSED;
    }
    if (outcome == REFUSED)
        printf("error %s\n", problem->cause);
    return outcome;
}

bool bot_read_line(Session *session, Problem *problem)
{
    const Board *board = &session->game.board;
    problem->cause[0] = '\0';
    if (session->ended || !session_flush(session) || !input_line(&session->input))
        return false;
    if (!words_split(&session->words, &session->input, problem) ||
        !commands_parse(&session->commands, &session->words, board->rows, board->cols, problem) ||
        !commands_complete(&session->commands, problem))
        printf("error %s\n", problem->cause);
    return true;
}

void bot(Session *session)
{
    Problem problem = {.language = ENGLISH};
    Command command;
    reply_game(session, (Command){.action = DO_PLAY});
    while (bot_read_line(session, &problem))
        while (!session->ended && commands_next(&session->commands, &command))
            bot_run_command(session, command, &problem);
}
