/* The game screen: it asks for a command, carries it out and answers, until the game ends. */
#include "../input/keys.h"
#include "../text/wrap.h"
#include "display.h"
#include "grid.h"
#include "help.h"
#include "hint.h"
#include "odds.h"
#include "prompt.h"
#include "screens.h"

#include <time.h>

static void show_game(Session *session)
{
    const Style *style = &session->options.style;
    session->screen.lines = display_game(style, &session->game, &session->screen);
    if (session->ranking == RANKED) {
        timer_update(&session->timer, &session->game.board, time(NULL));
        session->screen.lines += display_clock(style->language, &session->timer);
    }
}

/* Under --instant the board always comes with a line on how to play. */
static void redraw(Session *session)
{
    show_game(session);
    if (session->options.style.instant)
        session->screen.lines += help_how_to_play(&session->options.style);
}

/* Call it before an answer of a line or two. Under --instant those would pile up and push the board
 * away, so each takes the place of the last. */
static void begin_message(Session *session)
{
    if (session->options.style.instant)
        show_game(session);
}

static void refuse(Session *session, const Problem *problem)
{
    begin_message(session);
    session->screen.lines += say_problem(problem);
}

/* Under --keys a line is keys if it can be, and otherwise a typed command such as "save FILE". */
static bool parse_move_line(Session *session, Problem *problem)
{
    const Board *board = &session->game.board;
    Commands *commands = &session->commands;
    Words *words = &session->words;
    if (!words_split(words, &session->input, problem)) {
        commands_clear(commands);
        return false;
    }
    if (!session->options.style.keys)
        return commands_parse(commands, words, board->rows, board->cols, problem);
    if (keys_parse(commands, words->clean, board, session->screen.cursor, problem))
        return true;
    Problem less_likely = *problem;
    if (words->clean[0] != ':')
        problem = &less_likely;
    return commands_parse(commands, words, board->rows, board->cols, problem) &&
           commands_complete(commands, problem);
}

static const char *move_prompt(const Session *session)
{
    if (session->options.style.keys)
        return MESSAGE("Key> ");
    return session->commands.waiting_row[0] != '\0' ? MESSAGE("Column> ")
                                                    : MESSAGE("Row and column> ");
}

/* A bad line gets its message and the prompt again. When input ends, the answer is DO_QUIT. */
static Command ask_move(Session *session)
{
    Command command = {.action = DO_QUIT};
    Problem problem = {.language = session->options.style.language};
    while (!commands_next(&session->commands, &command) &&
           ask_line(session, move_prompt(session), WANT_MOVE)) {
        session->screen.lines++; /* the one that was typed */
        if (!parse_move_line(session, &problem))
            refuse(session, &problem);
        else if (session->commands.next == session->commands.count &&
                 session->options.style.instant)
            redraw(session);
    }
    return command;
}

/* The board that ends a game is left to the settle screen. */
static void answer_move(Session *session, Command command)
{
    Problem problem = {.language = session->options.style.language};
    if (is_move(command.action))
        session->screen.cursor = command.cell;
    if (session_play(session, command, &problem) != PLAYED)
        refuse(session, &problem);
    else if (!game_is_over(&session->game))
        redraw(session);
}

static void answer_peek(Session *session)
{
    Problem problem = {.language = session->options.style.language};
    if (!game_can_peek(&session->game, &problem)) {
        refuse(session, &problem);
        return;
    }
    /* The key e lies beside w and d, and one slip would spoil a ranked game. */
    if (session->options.style.instant && session->ranking == RANKED &&
        session->screen.last != DO_PEEK && session->words.clean[0] != ':') {
        fail(&problem, "press e again to see the mines; the game then counts for no best time");
        refuse(session, &problem);
        return;
    }
    session_unrank(session);
    session->screen.peeking = !session->screen.peeking;
    redraw(session);
}

static void answer_advice(Session *session, Action action)
{
    const Style *style = &session->options.style;
    const Board *board = &session->game.board;
    Screen *screen = &session->screen;
    session_unrank(session);
    if (action != screen->last)
        screen->page = 0;
    if (action == DO_HINT) {
        const Hint hint = game_hint(&session->game, &session->solver);
        hint_show(style, board, &hint, screen, lines_for_answer(session));
    } else {
        odds_show(style, board, solver_odds(&session->solver, view_of(board)), screen->page++);
        screen->lines = SCREEN_HEIGHT; /* the board is as good as out of sight */
    }
}

static void answer_help(Session *session)
{
    const Style *style = &session->options.style;
    if (style->instant)
        display_game(style, &session->game, &(Screen){.cursor = session->screen.cursor});
    session->screen.lines += help_commands(style);
}

static void run_command(Session *session, Command command)
{
    const Language language = session->options.style.language;
    const Action action = command.action;
    if (is_move(action) || action == DO_UNDO) {
        answer_move(session, command);
    } else if (action == DO_HINT || action == DO_ODDS) {
        answer_advice(session, action);
    } else if (action == DO_PEEK) {
        answer_peek(session);
    } else if (action == DO_HELP) {
        answer_help(session);
    } else if (action == DO_STATS) {
        begin_message(session);
        session->screen.lines += display_stats(language, &session->game);
    } else if (action == DO_SAVE) {
        begin_message(session);
        session->screen.lines += answer_save(session);
    } else if (action == DO_NEW || action == DO_RETRY) {
        session_start(session, command);
        redraw(session);
    } else if (action == DO_REVIEW) {
        Problem problem = {.language = language};
        fail(&problem, "review is for the menu, once the game has ended or been left");
        refuse(session, &problem);
    } else if (action == DO_CURSOR) {
        session->screen.cursor = command.cell;
        redraw(session);
    } else { /* `board`, or `resume` with nothing to go back to */
        redraw(session);
    }
    session->screen.last = action;
}

/* Forgets the moves that were typed on one line with the move that ended the game. */
static void drop_late_moves(Commands *commands)
{
    while (commands->next < commands->count && (is_move(commands->list[commands->next].action) ||
                                                commands->list[commands->next].action == DO_CURSOR))
        commands->next++;
}

bool game_screen(Session *session)
{
    if (!game_is_over(&session->game)) { /* a loaded game may be */
        show_game(session);
        session->screen.lines += help_how_to_play(&session->options.style);
    }
    session->screen.last = DO_PLAY;
    while (!game_is_over(&session->game)) {
        session->screen.lines += tell_ranking(session);
        const Command command = ask_move(session);
        if (command.action == DO_QUIT)
            return false;
        run_command(session, command);
    }
    drop_late_moves(&session->commands);
    return true;
}
