/* --match: the bot protocol with a referee. The referee:
 * - makes each first move, so that all bots get the same boards;
 * - refuses commands that would reveal the mines;
 * - stops a bot that makes no progress;
 * - reports what went wrong, so that a broken bot is not mistaken for a weak one. */
#include "bot.h"
#include "modes.h"

#include <stdio.h>

enum { MAX_IDLE_LINES = 100, LINES_PER_CELL = 20 };

typedef struct {
    int begun, won;
    long lines; /* of this game */
    int idle;   /* lines in a row that changed nothing */
    bool over;
    int given_up;
    long refused;         /* lines */
    Phrase first_refusal; /* which it was, and why */
    Problem cause;        /* why the latest line was refused or changed nothing, or "" */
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

static Outcome referee_command(Session *session, Match *referee, Command command)
{
    const Action action = command.action;
    Outcome outcome = IGNORED;
    if (action == DO_NEW && !command.has_seed) {
        referee->given_up += !game_is_over(&session->game);
        next_game(session, referee);
    } else if (action == DO_HELP) {
        puts("help R C | f R C | ? R C | c R C | board | new | quit");
    } else if (is_move(action) || action == DO_BOARD || action == DO_QUIT) {
        outcome = bot_run_command(session, command, &referee->cause);
    } else {
        fail(&referee->cause, "%s%s is not allowed in a match", verb_for(action),
             command.has_seed ? " SEED" : "");
        printf("error %s\n", referee->cause.cause);
        outcome = REFUSED;
    }
    if (outcome == PLAYED) {
        referee->idle = 0;
        count_win(session, referee);
    }
    return outcome;
}

static void count_refusal(const Session *session, Match *referee)
{
    const Echo line = echo(session->input.text);
    if (referee->refused++ == 0)
        referee->first_refusal =
            phrase(referee->cause.language, "the first was \"%s\", in game %d: %s", line.text,
                   referee->begun, referee->cause.cause);
}

static void referee_line(Session *session, Match *referee)
{
    Command command;
    const long refused = referee->refused;
    referee->lines++;
    referee->idle++;
    if (referee->cause.cause[0] != '\0')
        count_refusal(session, referee);
    while (!referee->over && !session->ended && commands_next(&session->commands, &command))
        if (referee_command(session, referee, command) == REFUSED && referee->refused == refused)
            count_refusal(session, referee);
}

static void stop_if_no_progress(Session *session, Match *referee)
{
    const long most = (long)LINES_PER_CELL * session->game.board.rows * session->game.board.cols;
    if (referee->over || session->ended ||
        (referee->idle < MAX_IDLE_LINES && referee->lines <= most))
        return;
    const Echo line = echo(session->input.text);
    const Language language = session->options.style.language;
    end_match(session, referee);
    if (referee->idle >= MAX_IDLE_LINES)
        print_remark(phrase(
            language,
            "the bot was stopped in game %d: %d lines in a row changed nothing; the last was "
            "\"%s\"%s%s",
            referee->begun, MAX_IDLE_LINES, line.text, referee->cause.cause[0] != '\0' ? ": " : "",
            referee->cause.cause));
    else
        print_remark(phrase(
            language, "the bot was stopped in game %d: it sent more than %ld lines in that game",
            referee->begun, most));
}

static void report_on_bot(const Session *session, const Match *referee)
{
    const Language language = session->options.style.language;
    if (referee->refused > 0)
        print_remark(phrase(language, "lines refused: %ld; %s", referee->refused,
                            referee->first_refusal.text));
    if (referee->given_up > 0)
        print_remark(phrase(language, "games given up with \"new\" before their end: %d",
                            referee->given_up));
    if (!referee->over &&
        (referee->begun < session->options.games || !game_is_over(&session->game)))
        print_remark(
            phrase(language, "the bot left early: its output ended in game %d", referee->begun));
}

void match(Session *session)
{
    Match referee = {.cause = {.language = session->options.style.language}};
    if (session->next.first == FIRST_ANY)
        session->next.first = FIRST_SAFE;
    next_game(session, &referee);
    while (!referee.over && bot_read_line(session, &referee.cause)) {
        referee_line(session, &referee);
        stop_if_no_progress(session, &referee);
    }
    report_on_bot(session, &referee);
    fflush(stdout);
    clearerr(stdout); /* a bot that exits early loses its games, but that is not our error */
    fprintf(stderr, "games=%d won=%d\n", session->options.games, referee.won);
}
