/* --match: the bot protocol with a referee. The referee makes each first move, so that all bots
 * meet the same boards, refuses what would give the mines away, and stops a bot that goes round in
 * circles. */
#include "bot.h"
#include "modes.h"

#include <stdio.h>

enum { MAX_IDLE_LINES = 100, LINES_PER_CELL = 20 };

typedef struct {
    int begun, won;
    long lines; /* of this game */
    int idle;   /* lines in a row that changed nothing */
    bool over;
} Match;

static void count_win(const Session *session, Match *referee)
{
    referee->won += board_state(&session->game.board) == WON;
}

static void end_match(const Session *session, Match *referee)
{
    printf("end games=%d won=%d\n", session->options.games, referee->won);
    referee->over = true;
}

static void next_game(Session *session, Match *referee)
{
    Board *board = &session->game.board;
    if (referee->begun == session->options.games) {
        end_match(session, referee);
        return;
    }
    session_start(session, (Command){.action = DO_NEW});
    referee->begun++;
    referee->lines = referee->idle = 0;
    if (!session_open_cell(session, game_centre(&session->game))) {
        end_match(session, referee);
        return;
    }
    count_win(session, referee);
    printf("game %d %d %d -", board->rows, board->cols, board->mines);
    bot_print_changes(board);
}

static void referee_command(Session *session, Match *referee, Command command)
{
    const Action action = command.action;
    if (action == DO_NEW && !command.has_seed) {
        next_game(session, referee);
    } else if (action == DO_HELP) {
        puts("help R C | f R C | ? R C | c R C | board | new | quit");
    } else if (!is_move(action) && action != DO_BOARD && action != DO_QUIT) {
        printf("error %s%s is not allowed in a match\n", verb_for(action),
               command.has_seed ? " SEED" : "");
    } else if (bot_obey(session, command)) {
        referee->idle = 0;
        count_win(session, referee);
    }
}

static void stop_if_stuck(Session *session, Match *referee)
{
    const long most = (long)LINES_PER_CELL * session->game.board.rows * session->game.board.cols;
    if (referee->over || session->ended ||
        (referee->idle < MAX_IDLE_LINES && referee->lines <= most))
        return;
    Problem cause = {.language = session->options.style.language};
    if (referee->idle >= MAX_IDLE_LINES)
        fail(&cause, "the bot is stopped in game %d: %d lines in a row changed nothing",
             referee->begun, MAX_IDLE_LINES);
    else
        fail(&cause, "the bot is stopped in game %d: it took more than %ld lines", referee->begun,
             most);
    end_match(session, referee);
    complain(&cause);
}

void match(Session *session)
{
    Match referee = {0};
    Command command;
    if (session->next.first == FIRST_ANY)
        session->next.first = FIRST_SAFE;
    next_game(session, &referee);
    while (!referee.over && bot_read_line(session)) {
        referee.lines++;
        referee.idle++;
        while (!referee.over && !session->ended && commands_next(&session->commands, &command))
            referee_command(session, &referee, command);
        stop_if_stuck(session, &referee);
    }
    fflush(stdout);
    clearerr(stdout); /* a bot that leaves early has lost its games, but nothing has gone wrong */
    fprintf(stderr, "games=%d won=%d\n", session->options.games, referee.won);
}
