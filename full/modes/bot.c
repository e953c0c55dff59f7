/* --bot: one line of reply to each command, in English, with no prompt. See docs/bots.md. */
#include "../screens/advice.h"
#include "modes.h"

#include <stdio.h>
#include <stdlib.h>

static bool reply_game(Session *session, Command command)
{
    const Board *board = &session->game.board;
    session_start(session, command);
    const SeedText seed = seed_text(&session->game);
    printf("game %d %d %d %s\n", board->rows, board->cols, board->mines, seed.text);
    return true;
}

static int reading_order(const void *a, const void *b)
{
    const Change *first = a;
    const Change *second = b;
    return first->row != second->row ? first->row - second->row : first->col - second->col;
}

static bool reply_move(Session *session, Command command)
{
    Board *board = &session->game.board;
    if (session_play(session, command) == REFUSED)
        return false;
    qsort(board->changes, (size_t)board->changed, sizeof board->changes[0], reading_order);
    fputs(state_names[board_state(board)], stdout);
    for (int i = 0; i < board->changed; i++) {
        const Change change = board->changes[i];
        printf(" %d,%d=%c", change.row, change.col, board->show[change.row][change.col]);
    }
    putchar('\n');
    return true;
}

static bool reply_rows(const char *name, const Board *board, const char (*cells)[COLS + 2])
{
    fputs(name, stdout);
    for (int row = 1; row <= board->rows; row++)
        printf(" %.*s", board->cols, &cells[row][1]);
    putchar('\n');
    return true;
}

static bool reply_hint(Session *session)
{
    const Hint hint = advice_find(&session->solver, &session->game);
    printf("hint %s %d %d ", hint.risk == 0 ? "safe" : "guess", hint.cell.row, hint.cell.col);
    advice_reasons(ENGLISH, &session->game.board, &hint, "; ");
    return true;
}

static bool reply_odds(Session *session)
{
    const Board *board = &session->game.board;
    const Odds *odds = solver_odds(&session->solver, view_of(board));
    fputs(odds->exact ? "odds" : "odds approximate", stdout);
    for (int row = 1; row <= board->rows; row++) {
        for (int col = 1; col <= board->cols; col++) {
            const int millionths = risk_in(odds->risk[row][col], 1000000);
            if (is_closed(board->show[row][col]))
                printf(" %d,%d=%d.%06d", row, col, millionths / 1000000, millionths % 1000000);
        }
    }
    putchar('\n');
    return true;
}

/* False, with the cause, if the reply is to be an error. */
static bool reply(Session *session, Command command)
{
    const Board *board = &session->game.board;
    switch (command.action) {
    case DO_NEW:
        return reply_game(session, command);
    case DO_BOARD:
        return reply_rows("board", board, board->show);
    case DO_PEEK:
        return board->laid
                   ? reply_rows("peek", board, board->mine)
                   : fail(&session->problem, "no mines are laid until the first cell is opened");
    case DO_STATS:
        fputs("stats ", stdout);
        print_summary(&session->game);
        return true;
    case DO_HINT:
    case DO_ODDS:
        if (game_is_over(&session->game))
            return fail(&session->problem, "the game is over");
        return command.action == DO_HINT ? reply_hint(session) : reply_odds(session);
    case DO_SAVE:
        if (!session_save(session, session->commands.file))
            return false;
        puts("saved");
        return true;
    case DO_HELP:
        puts("help R C | f R C | ? R C | c R C | undo | new [SEED] | board | peek | stats | hint | "
             "odds | save FILE | quit");
        return true;
    case DO_QUIT:
        session->ended = true;
        return true;
    default:
        return reply_move(session, command);
    }
}

static bool parse_line(Session *session)
{
    const Board *board = &session->game.board;
    Problem *problem = &session->problem;
    return words_split(&session->words, &session->input, problem) &&
           commands_parse(&session->commands, &session->words, board->rows, board->cols, problem) &&
           commands_complete(&session->commands, problem);
}

void bot(Session *session)
{
    session->problem.language = ENGLISH;
    reply_game(session, (Command){.action = DO_PLAY});
    while (!session->ended) {
        Command command;
        bool good = true;
        if (commands_next(&session->commands, &command))
            good = reply(session, command);
        else if (session_flush(session) && input_line(&session->input))
            good = parse_line(session);
        else
            return;
        if (!good)
            printf("error %s\n", session->problem.cause);
    }
}
