/* Waiting for the player under --instant. Meanwhile this file keeps the window up to date: the
 * clock runs, the size may change, and a command may be typed. */
#include "instant.h"

#include "../input/editor.h"
#include "../input/keys.h"
#include "terminal.h"
#include "window.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { CONTROL_L = 12 };

/* One wait for the player. The functions that take an event return true if it ends the wait. */
typedef struct {
    Session *session;
    Screens screens;
    const char *prompt;
    bool is_typing_command; /* after a colon */
    bool is_ignoring;       /* after a character that is no key */
    bool is_out_of_date;    /* has text been pasted since the last drawing? */
    Window window;
    Source source; /* of what ended the wait */
    Command command;
} Wait;

static bool is_typing(const Wait *wait)
{
    return wait->is_typing_command || wait->screens == IN_TYPING;
}

static bool can_play(const Wait *wait)
{
    return wait->screens == IN_GAME && !is_typing(wait);
}

/* Without colour, a cell cannot look pressed. */
static Near pressed_cells(const Wait *wait)
{
    const Session *session = wait->session;
    const Board *board = &session->game.board;
    const Command move = mouse_held_command(&session->mouse, board);
    if (!can_play(wait) || !session->options.style.color)
        return (Near){0};
    return cells_to_open(board, move);
}

/* Call it only where the status line is then drawn, because the window keeps what is in sight. */
static void update_status(Wait *wait)
{
    Session *session = wait->session;
    const bool is_ranked = session->ranking == RANKED && session->stage == GAME_STARTED;
    if (is_ranked && !game_is_over(&session->game))
        timer_update(&session->timer, &session->game.board, time(NULL));
    wait->window.status = status_of(&session->game, is_ranked ? &session->timer : NULL);
}

static void update_typed_line(Wait *wait)
{
    const Input *input = &wait->session->input;
    wait->window.screens = is_typing(wait) ? IN_TYPING : wait->screens;
    wait->window.typed = is_typing(wait) ? editor_show(input, wait->prompt) : (Phrase){""};
    wait->is_out_of_date = false;
}

static void draw_all(Wait *wait)
{
    update_status(wait);
    update_typed_line(wait);
    wait->window.pressed = pressed_cells(wait);
    window_draw(&wait->window, &wait->session->console);
}

/* The last message has been seen, so it goes. `message` is the new one, or "". */
static void draw_text(Wait *wait, Phrase message)
{
    Console *console = &wait->session->console;
    console_clear_message(console);
    notify(console, message);
    update_typed_line(wait);
    window_draw_text(&wait->window, console);
}

/* A closed terminal reads like a pause. So something is always written: if that fails, it is gone.
 */
static void take_pause(Wait *wait)
{
    const long seconds = wait->window.status.seconds;
    mouse_pause(&wait->session->mouse);
    update_status(wait);
    if (wait->window.status.seconds != seconds)
        window_draw_status(&wait->window, &wait->session->console);
    if (wait->is_out_of_date)
        draw_text(wait, (Phrase){""});
    fputs(COLOR_START COLOR_PLAIN COLOR_END, stdout);
}

static bool give(Wait *wait, Command command, Source source)
{
    wait->command = command;
    wait->source = source;
    return true;
}

static void stop_typing_command(Wait *wait)
{
    input_set_text(&wait->session->input, "");
    wait->is_typing_command = false;
    draw_text(wait, (Phrase){""});
}

/* The line of a command begins with its colon. Without anything after that, there is no command. */
static bool take_typed_key(Wait *wait, const char *key)
{
    Input *input = &wait->session->input;
    const bool is_cancel = key[1] == '\0' && control_action(key[0], IN_TYPING) == DO_QUIT;
    if (key[0] == '\n' && strcmp(input->text, ":") != 0)
        return give(wait, (Command){.action = DO_NOTHING}, FROM_LINE);
    if (is_cancel && !wait->is_typing_command)
        return give(wait, (Command){.action = DO_QUIT}, FROM_KEY);
    editor_take_key(input, key);
    if (wait->is_typing_command && (is_cancel || key[0] == '\n' || input->length == 0))
        stop_typing_command(wait);
    else
        draw_text(wait, (Phrase){""});
    return false;
}

/* The player may be typing a command without its colon. Its letters must not be played. */
static void start_ignoring(Wait *wait, const char *key)
{
    const Echo shown = echo(key);
    wait->is_ignoring = true;
    draw_text(wait, phrase(wait->session->options.style.language,
                           "\"%s\" is not a key here. To go on, press Enter or an arrow, or click. "
                           "To type a command, begin with a colon (:).",
                           shown.text));
}

static void stop_ignoring(Wait *wait)
{
    if (wait->is_ignoring)
        draw_text(wait, (Phrase){""});
    wait->is_ignoring = false;
}

static bool ends_ignoring(const char *key)
{
    return is_arrow(key) || (key[0] != '\0' && key[1] == '\0' && strchr("\n\033:", key[0]) != NULL);
}

/* Two kinds of key are not refused: those that a message cannot show, such as Tab and Home, and a
 * game's keys at the menu, which were probably pressed just after the game ended. */
static bool take_control(Wait *wait, const char *key)
{
    Session *session = wait->session;
    const Screens screens = window_screens(&wait->window, &session->console);
    const Command command =
        keys_instant(key, screens, &session->game.board, session->screen.cursor);
    if (command.action == DO_TYPE) {
        wait->is_typing_command = true;
        return take_typed_key(wait, key);
    }
    if (command.action == DO_MORE) {
        console_turn_page(&session->console);
        draw_text(wait, (Phrase){""});
        return false;
    }
    if (command.action != DO_NOTHING || wait->screens == IN_QUESTION)
        return give(wait, command, FROM_KEY);
    if (key[0] != '\0' && !iscntrl((unsigned char)key[0]) && !is_game_key(key))
        start_ignoring(wait, key);
    return false;
}

static bool take_key(Wait *wait, const char *pressed)
{
    char key[MAX_KEY + 1];
    words_clean(pressed, key, LOWER_CASE);
    if (key[0] == CONTROL_L) {
        draw_all(wait);
        return false;
    }
    if (is_typing(wait))
        return take_typed_key(wait, pressed);
    if (ends_ignoring(key))
        stop_ignoring(wait);
    return !wait->is_ignoring && take_control(wait, key);
}

/* The cursor is pushed along by the edge of the view. */
static bool take_wheel(Wait *wait, int down, int right)
{
    Session *session = wait->session;
    Viewport *view = &session->console.view;
    const Board *board = &session->game.board;
    const Area before = viewport_area(view, board);
    viewport_scroll(view, board, down, right);
    const Area after = viewport_area(view, board);
    if (same_cell(before.first, after.first))
        return false;
    const Cell cursor = area_nearest(after, session->screen.cursor);
    return give(wait, (Command){.action = DO_CURSOR, .cell = cursor}, FROM_MOUSE);
}

/* After a click that has done something, the second half of a double click must do nothing. A click
 * on a cell changes only the board. Any other may change what is drawn anywhere. */
static bool take_click(Wait *wait, Click click, Target target)
{
    Session *session = wait->session;
    const bool is_on_cell = can_play(wait) && target.cell.row > 0;
    const bool is_on_button = click == LEFT_CLICK && target.key != '\0';
    const bool cancels = wait->is_typing_command || wait->screens == IN_QUESTION;
    if (click == LEFT_CLICK && session->events.has_pauses &&
        (is_on_cell || is_on_button || cancels))
        mouse_expect_double_click(&session->mouse, is_on_cell ? target.cell : ANY_CELL);
    if (wait->is_typing_command) {
        stop_typing_command(wait);
        return false;
    }
    if (is_on_button) {
        wait->is_ignoring = false; /* with no new drawing, which could take this button away */
        return take_key(wait, (char[]){target.key, '\0'});
    }
    stop_ignoring(wait);
    if (is_on_cell)
        return give(wait, click_command(click, &session->game.board, target.cell), FROM_MOUSE);
    return cancels && give(wait, (Command){.action = DO_NO}, FROM_MOUSE);
}

static bool take_mouse(Wait *wait, MouseReport report)
{
    Session *session = wait->session;
    int down = 0;
    int right = 0;
    if (mouse_wheel(report, &down, &right))
        return can_play(wait) && take_wheel(wait, down, right);
    const Target target = window_target(&wait->window, &session->console, report.point);
    const Click click = mouse_take(&session->mouse, report, target);
    return click != NO_CLICK && take_click(wait, click, target);
}

/* In a window that is too small, nothing is drawn, so no key or click may act. */
static bool take_event(Wait *wait, const Event *event)
{
    Session *session = wait->session;
    const bool is_seen = !viewport_is_too_small(&session->console.view);
    switch (event->kind) {
    case EVENT_KEY:
        mouse_reset(&session->mouse);
        return is_seen && take_key(wait, event->key);
    case EVENT_MOUSE:
        return is_seen && take_mouse(wait, event->mouse);
    case EVENT_PASTED:
        if (is_seen && is_typing(wait)) {
            editor_take_pasted(&session->input, event->key);
            wait->is_out_of_date = true;
        }
        return false;
    case EVENT_SIZE:
        mouse_reset(&session->mouse);
        console_resize(&session->console, (WindowSize){event->height, event->width});
        draw_all(wait);
        return false;
    case EVENT_PAUSE:
        take_pause(wait);
        return false;
    default:
        return false;
    }
}

static bool have_pressed_cells_changed(const Wait *wait)
{
    const Near pressed = pressed_cells(wait);
    return memcmp(&pressed, &wait->window.pressed, sizeof pressed) != 0;
}

/* Returns false when input ends. */
static bool wait_for_player(Wait *wait)
{
    Session *session = wait->session;
    input_set_text(&session->input, "");
    draw_all(wait);
    while (session_flush(session)) {
        const Event event = event_read(&session->events);
        if (event.kind == EVENT_END)
            break;
        if (take_event(wait, &event)) {
            console_clear_message(&session->console);
            return true;
        }
        if (have_pressed_cells_changed(wait))
            draw_all(wait);
    }
    return false;
}

bool instant_read(Session *session, const char *prompt, Screens screens)
{
    Wait wait = {.session = session, .screens = screens};
    wait.prompt = screens == IN_TYPING ? prompt : "";
    if (!wait_for_player(&wait))
        return false;
    session->source = wait.source;
    if (wait.source != FROM_LINE) {
        input_set_text(&session->input, "");
        commands_clear(&session->commands);
        commands_add(&session->commands, wait.command);
    }
    return true;
}

bool instant_ask(Session *session, Phrase question)
{
    Wait wait = {.session = session, .screens = IN_QUESTION, .prompt = ""};
    wait.window.question = question.text;
    wait.window.last_click = session->mouse.last_press;
    if (wait_for_player(&wait))
        return wait.command.action == DO_YES;
    session->ended = true;
    return false;
}
