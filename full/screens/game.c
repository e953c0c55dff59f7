/* The game screen: it asks for a command, carries it out and answers, until the game ends. */
#include "../input/keys.h"
#include "../input/mouse.h"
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
    const Look look = session->screen.peeking ? AS_PEEKED : AS_SHOWN;
    session->screen.lines = display_game(style, &session->game, &session->screen, look);
    if (session->ranking == RANKED) {
        timer_update(&session->timer, &session->game.board, time(NULL));
        session->screen.lines += display_clock(style->language, &session->timer);
    }
}

/* Under --instant the board always comes with a notice, or else a line on how to play. */
static void redraw(Session *session)
{
    Screen *screen = &session->screen;
    show_game(session);
    if (screen->notice.text[0] != '\0')
        screen->lines += wrap_text("", screen->notice.text, true);
    else if (session->options.style.instant)
        screen->lines += help_how_to_play(&session->options.style);
}

/* Call it before a short message. Under --instant, messages would pile up and push the board off
 * the screen. So the board is drawn again, and the new message replaces the old. */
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

/* Under --keys, a line is first tried as keys, and then as a typed command such as "save FILE". */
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
        return commands_parse(commands, words, board->rows, board->cols, problem) &&
               commands_check_typed(commands, words, problem);
    const Command instant = keys_instant(words->clean, board, session->screen.cursor);
    if (session->input.is_one_key && instant.action != DO_NOTHING) {
        commands_clear(commands);
        commands_add(commands, instant);
        return true;
    }
    if (keys_parse(commands, words->clean, board, session->screen.cursor, problem))
        return true;
    Problem less_likely = *problem;
    Problem *as_command = words->clean[0] == ':' ? problem : &less_likely;
    return commands_parse(commands, words, board->rows, board->cols, as_command) &&
           commands_complete(commands, as_command) &&
           commands_check_typed(commands, words, problem);
}

static const char *move_prompt(const Session *session)
{
    if (session->options.style.keys)
        return MESSAGE("Key> ");
    return session->commands.waiting_row[0] != '\0' ? MESSAGE("Column> ")
                                                    : MESSAGE("Row and column> ");
}

/* Turns a mouse report into a command, if it means anything. */
static void take_mouse_report(Session *session)
{
    Screen *screen = &session->screen;
    Mouse mouse;
    if (!mouse_read(session->input.text, &mouse))
        return;
    const Cell pointed =
        viewport_cell_at(&screen->view, &session->options.style, screen->lines, mouse.x, mouse.y);
    const Command command = mouse_command(mouse, &session->game.board, pointed, screen->cursor);
    if (command.action == DO_NOTHING)
        return;
    screen->notice.text[0] = '\0';
    screen->view.is_held = is_move(command.action);
    commands_clear(&session->commands);
    commands_add(&session->commands, command);
}

/* Turns a typed line or a key into commands. A bad one gets its message. */
static void take_line(Session *session)
{
    Screen *screen = &session->screen;
    Problem problem = {.language = session->options.style.language};
    screen->lines++; /* the one that was typed */
    screen->notice.text[0] = '\0';
    screen->view.is_held = false;
    if (!parse_move_line(session, &problem)) {
        screen->last = DO_NOTHING; /* a wrong key cancels the wait for a second press */
        refuse(session, &problem);
    } else if (session->commands.next == session->commands.count &&
               session->options.style.instant) {
        redraw(session);
    }
}

/* Asks until there is a command. When input ends, the answer is DO_QUIT. A mouse report that means
 * nothing leaves the screen as it is, with its prompt. */
static Command ask_move(Session *session)
{
    Command command = {.action = DO_QUIT};
    bool was_mouse = false;
    while (!commands_next(&session->commands, &command) &&
           ask_line(session, was_mouse ? "" : move_prompt(session), WANT_MOVE)) {
        was_mouse = session->input.is_one_key && mouse_is_report(session->input.text);
        if (was_mouse)
            take_mouse_report(session);
        else
            take_line(session);
    }
    return command;
}

/* Would a chord on this cell open anything? */
static bool can_chord(const Board *board, Cell cell)
{
    if (board->show[cell.row][cell.col] != ZERO + flags_around(board, cell.row, cell.col))
        return false;
    for (int row = cell.row - 1; row <= cell.row + 1; row++)
        for (int col = cell.col - 1; col <= cell.col + 1; col++)
            if (board_can_open(board, row, col))
                return true;
    return false;
}

/* A player who opens a number that has all its flags probably wants a chord. */
static void suggest_chord(const Style *style, Cell cell, Problem *problem)
{
    if (style->keys)
        fail(problem, "%d,%d is already open; q opens the cells around it", cell.row, cell.col);
    else
        fail(problem, "%d,%d is already open; c %d %d opens the cells around it", cell.row,
             cell.col, cell.row, cell.col);
}

/* The board that ends a game is drawn by the settle screen. */
static void answer_move(Session *session, Command command)
{
    Problem problem = {.language = session->options.style.language};
    session->screen.cursor = command.cell;
    const Outcome outcome = session_play(session, command, &problem);
    if (outcome == IGNORED && command.action == DO_OPEN &&
        can_chord(&session->game.board, command.cell))
        suggest_chord(&session->options.style, command.cell, &problem);
    if (outcome != PLAYED)
        refuse(session, &problem);
    else if (!game_is_over(&session->game))
        redraw(session);
}

static void answer_undo(Session *session)
{
    Problem problem = {.language = session->options.style.language};
    if (undo_with_notice(session, &problem))
        redraw(session);
    else
        refuse(session, &problem);
}

static void answer_peek(Session *session)
{
    Problem problem = {.language = session->options.style.language};
    if (!game_can_peek(&session->game, &problem)) {
        refuse(session, &problem);
        return;
    }
    session_unrank(session);
    session->screen.peeking = !session->screen.peeking;
    redraw(session);
}

static void answer_hint_or_odds(Session *session, Action action)
{
    const Style *style = &session->options.style;
    const Board *board = &session->game.board;
    Screen *screen = &session->screen;
    /* If the game is still ranked, the last press only asked for a second one. */
    if (action != screen->last || session->ranking == RANKED)
        screen->page = 0;
    session_unrank(session);
    if (action == DO_HINT) {
        const Hint hint = game_hint(&session->game, &session->solver);
        hint_show(style, board, &hint, screen, lines_for_answer(session));
        return;
    }
    const Odds *odds = solver_odds(&session->solver, view_of(board));
    if (style->instant)
        odds_show_page(style, board, odds, screen);
    else
        odds_show(style, board, odds);
    screen->page++;
    screen->lines = style->height; /* treat the board as scrolled off the screen */
}

static void answer_help(Session *session)
{
    const Style *style = &session->options.style;
    if (style->instant)
        session->screen.lines = display_game(style, &session->game, &session->screen, AS_SHOWN);
    session->screen.lines += help_commands(style);
}

static void run_command(Session *session, Command command)
{
    const Language language = session->options.style.language;
    const Action action = command.action;
    Problem problem = {.language = language};
    if (needs_second_press(session, action, &problem)) {
        refuse(session, &problem);
    } else if (is_move(action)) {
        answer_move(session, command);
    } else if (action == DO_UNDO) {
        answer_undo(session);
    } else if (action == DO_HINT || action == DO_ODDS) {
        answer_hint_or_odds(session, action);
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
    } else if (is_menu_word(action)) {
        fail(&problem, "\"%s\" works only at the menu; type 0 to leave the game first",
             verb_for(action));
        refuse(session, &problem);
    } else if (action == DO_CURSOR) {
        session->screen.cursor = command.cell;
        redraw(session);
    } else { /* `board`, or `resume` during a game */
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
    Screen *screen = &session->screen;
    const bool is_over = game_is_over(&session->game); /* a loaded game may be over already */
    if (!is_over)
        show_game(session);
    if (screen->notice.text[0] != '\0')
        screen->lines += wrap_text("", screen->notice.text, true);
    else if (!is_over)
        screen->lines += help_how_to_play(&session->options.style);
    screen->last = DO_NOTHING;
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
