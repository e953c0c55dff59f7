/* The game screen: it asks for a command, carries it out and answers, until the game ends. */
#include "../input/keys.h"
#include "../input/typed.h"
#include "anywhere.h"
#include "confirm.h"
#include "display.h"
#include "grid.h"
#include "help.h"
#include "hint.h"
#include "odds.h"
#include "prompt.h"
#include "ranking.h"
#include "screens.h"

#include <time.h>

/* Under --instant the window shows the clock, so that it can run. */
static void show_game(Session *session)
{
    Console *console = &session->console;
    const Screen *screen = &session->screen;
    display_game(console, &session->game, screen->cursor, screen->peeking ? AS_PEEKED : AS_SHOWN);
    if (session->ranking == RANKED && !console->style->instant) {
        timer_update(&session->timer, &session->game.board, time(NULL));
        const Phrase clock = clock_text(console->style->language, &session->timer);
        tell_text(console, clock.text);
    }
}

/* Under --instant the board always comes with a notice, or else a line on how to play. */
static void redraw(Session *session)
{
    show_game(session);
    if (session->screen.notice.text[0] != '\0')
        notify(&session->console, session->screen.notice);
    else if (session->options.style.instant)
        help_how_to_play(&session->console);
}

/* Under --instant the cursor may have moved, so the board is drawn again. */
static void refuse(Session *session, const Problem *problem)
{
    if (session->options.style.instant)
        show_game(session);
    notify_problem(&session->console, problem);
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
        return commands_parse_typed(commands, words, board->rows, board->cols, problem);
    if (keys_parse(commands, words->clean, board, session->screen.cursor, problem))
        return true;
    Problem less_likely = *problem;
    Problem *as_command = words->clean[0] == ':' ? problem : &less_likely;
    return commands_parse(commands, words, board->rows, board->cols, as_command) &&
           commands_complete(commands, as_command) &&
           commands_check_typed(commands, words, problem);
}

/* If half of a move has been typed, the prompt says what the rest will do. */
static const char *move_prompt(const Session *session)
{
    static const char *const for_cell[] = {[DO_OPEN] = MESSAGE("Row and column to open> "),
                                           [DO_FLAG] = MESSAGE("Row and column to flag> "),
                                           [DO_QUESTION] =
                                               MESSAGE("Row and column for the question mark> "),
                                           [DO_CHORD] = MESSAGE("Row and column for the chord> ")};
    static const char *const for_column[] = {[DO_OPEN] = MESSAGE("Column to open> "),
                                             [DO_FLAG] = MESSAGE("Column to flag> "),
                                             [DO_QUESTION] =
                                                 MESSAGE("Column for the question mark> "),
                                             [DO_CHORD] = MESSAGE("Column for the chord> ")};
    const Commands *commands = &session->commands;
    const bool has_row = commands->waiting_row[0] != '\0';
    Action action = DO_OPEN;
    if (session->options.style.keys)
        return MESSAGE("Key> ");
    if (commands->waiting_word != NULL && find_verb(commands->waiting_word, &action))
        return has_row ? for_column[action] : for_cell[action];
    return has_row ? MESSAGE("Column> ") : MESSAGE("Row and column> ");
}

/* Turns a typed line into commands. A bad one gets its message. */
static void take_line(Session *session)
{
    Problem problem = {.language = session->options.style.language};
    if (!parse_move_line(session, &problem)) {
        session->screen.last = DO_NOTHING;
        refuse(session, &problem);
    }
}

/* Asks until there is a command. When input ends, the answer is DO_QUIT. */
static Command ask_move(Session *session)
{
    Command command = {.action = DO_QUIT};
    while (!commands_next(&session->commands, &command) &&
           ask_line(session, move_prompt(session), IN_GAME)) {
        session->screen.notice.text[0] = '\0';
        if (session->source == FROM_LINE)
            take_line(session);
    }
    return command;
}

/* The mouse points at what is drawn, so the view must stay where it is. */
static void move_cursor(Session *session, Cell cell)
{
    session->screen.cursor = cell;
    if (session->options.style.instant && session->source != FROM_MOUSE)
        viewport_follow(&session->console.view, &session->game.board, cell);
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
    move_cursor(session, command.cell);
    const Outcome outcome = session_play(session, command, &problem);
    if (outcome == IGNORED && command.action == DO_OPEN &&
        chord_would_open(&session->game.board, command.cell))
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

static void answer_hint(Session *session)
{
    session_unrank(session);
    const Hint hint = game_hint(&session->game, &session->solver);
    if (session->options.style.instant) { /* moving the cursor there by hand would erase the hint */
        session->screen.cursor = hint.cell;
        viewport_centre(&session->console.view, &session->game.board, hint.cell);
    }
    hint_show(&session->console, &session->game.board, &hint, session->screen.cursor,
              lines_for_answer(session));
}

static void answer_odds(Session *session)
{
    Console *console = &session->console;
    const Board *board = &session->game.board;
    session_unrank(session);
    const Odds *odds = solver_odds(&session->solver, view_of(board));
    if (console->style->instant)
        odds_show_on_board(console, board, odds, session->screen.cursor);
    else
        odds_show(console, board, odds);
}

/* The odds stay on the board while the cursor moves. They are in the solver's own memory, which
 * only a command that draws a new board uses again. */
static void answer_cursor(Session *session, Cell cell)
{
    const Odds *odds = session->console.picture.odds;
    move_cursor(session, cell);
    if (odds != NULL)
        odds_show_on_board(&session->console, &session->game.board, odds, cell);
    else
        redraw(session);
}

/* Under --instant the help takes the place of the text under the board. */
static void answer_help(Session *session)
{
    if (session->options.style.instant) {
        show_game(session);
        console_begin(&session->console, SCENE_BOARD);
    }
    help_commands(&session->console);
}

static void refuse_menu_word(Session *session, Action action)
{
    Problem problem = {.language = session->options.style.language};
    fail(&problem, "\"%s\" works only at the menu; type 0 to leave the game first",
         verb_for(action));
    refuse(session, &problem);
}

/* Under --instant, pressing the key of a long answer again shows its next page. */
static bool asks_for_next_page(const Session *session, Action action)
{
    return (action == DO_HINT || action == DO_HELP) && action == session->screen.last &&
           console_has_pages(&session->console);
}

static void answer_command(Session *session, Command command)
{
    Console *console = &session->console;
    const Action action = command.action;
    if (is_move(action)) {
        answer_move(session, command);
    } else if (action == DO_UNDO) {
        answer_undo(session);
    } else if (action == DO_HINT) {
        answer_hint(session);
    } else if (action == DO_ODDS) {
        answer_odds(session);
    } else if (action == DO_PEEK) {
        answer_peek(session);
    } else if (action == DO_HELP) {
        answer_help(session);
    } else if (action == DO_STATS) {
        notify(console, stats_text(console->style->language, &session->game));
    } else if (action == DO_SAVE) {
        answer_save(session);
    } else if (action == DO_NEW || action == DO_RETRY) {
        session_start(session, command);
        redraw(session);
    } else if (is_menu_word(action)) {
        refuse_menu_word(session, action);
    } else if (action == DO_CURSOR) {
        answer_cursor(session, command.cell);
    } else { /* `board`, or `resume` during a game */
        redraw(session);
    }
}

static void run_command(Session *session, Command command)
{
    Screen *screen = &session->screen;
    if (!confirm(session, command.action))
        return;
    if (asks_for_next_page(session, command.action))
        console_turn_page(&session->console);
    else
        answer_command(session, command);
    screen->last = command.action;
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
        notify(&session->console, screen->notice);
    else if (!is_over)
        help_how_to_play(&session->console);
    screen->last = DO_NOTHING;
    while (!game_is_over(&session->game)) {
        tell_ranking(session);
        const Command command = ask_move(session);
        if (command.action == DO_QUIT)
            return false;
        run_command(session, command);
    }
    drop_late_moves(&session->commands);
    return true;
}
