/* Waiting for the player under --instant. Meanwhile this file keeps the window up to date: the
 * clock runs, the size may change, and a command may be typed. */
#include "instant.h"

#include "../input/editor.h"
#include "../input/keys.h"
#include "display.h"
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
    Want want;
    const char *prompt;
    bool is_typing;
    bool is_out_of_date; /* has text been pasted since the last drawing? */
    Window window;
    char typed[MAX_LINE + 200];
} Wait;

static Phrase running_clock(Session *session)
{
    if (session->ranking != RANKED || session->console.scene != SCENE_BOARD ||
        game_is_over(&session->game))
        return (Phrase){""};
    timer_update(&session->timer, &session->game.board, time(NULL));
    return clock_text(session->options.style.language, &session->timer);
}

/* A _ shows where the next character goes. */
static void update_window(Wait *wait)
{
    Session *session = wait->session;
    char shown[MAX_LINE + 64];
    make_printable(shown, sizeof shown, session->input.text);
    snprintf(wait->typed, sizeof wait->typed, "%s%s_", wait->prompt, shown);
    wait->window.typed = wait->is_typing ? wait->typed : "";
    wait->window.clock = running_clock(session);
    wait->window.row = buttons_for(session, wait->is_typing ? WANT_TEXT : wait->want);
    wait->is_out_of_date = false;
}

static void draw_all(Wait *wait)
{
    update_window(wait);
    window_draw(&wait->window, &wait->session->console);
}

static void draw_text(Wait *wait)
{
    update_window(wait);
    window_draw_text(&wait->window, &wait->session->console);
}

/* A closed terminal reads like a pause. So something is always written: if that fails, it is gone.
 */
static void take_pause(Wait *wait)
{
    const Phrase clock = running_clock(wait->session);
    mouse_pause(&wait->session->mouse);
    if (wait->is_out_of_date || strcmp(clock.text, wait->window.clock.text) != 0)
        draw_text(wait);
    else
        fputs(COLOR_START COLOR_PLAIN COLOR_END, stdout);
}

static bool give_line(Wait *wait, const char *line, Source source)
{
    input_set_text(&wait->session->input, line);
    wait->session->source = source;
    return true;
}

static bool give_command(Wait *wait, Command command, const char *key, Source source)
{
    commands_clear(&wait->session->commands);
    commands_add(&wait->session->commands, command);
    return give_line(wait, key, source);
}

static bool is_enter(const char *key)
{
    return key[0] == '\n' || key[0] == '\r';
}

/* The line of a command begins with its colon. Without anything after that, there is no command. */
static bool take_typed_key(Wait *wait, const char *key)
{
    Input *input = &wait->session->input;
    const bool is_escape = strcmp(key, "\033") == 0;
    const bool is_command = wait->want != WANT_TEXT;
    console_clear_message(&wait->session->console);
    if (is_enter(key) && strcmp(input->text, ":") != 0) {
        wait->session->source = FROM_LINE;
        return true;
    }
    if (is_escape && !is_command)
        return give_line(wait, "0", FROM_LINE);
    editor_take_key(input, key);
    if (is_command && (is_escape || is_enter(key) || input->length == 0)) {
        input_set_text(input, "");
        wait->is_typing = false;
    }
    draw_text(wait);
    return false;
}

/* Keys that cannot be shown in a message, such as Tab, Home and Ctrl-D, do nothing at all. */
static bool refuse_key(Wait *wait, const char *key)
{
    Session *session = wait->session;
    Problem problem = {.language = session->options.style.language};
    if (key[0] == '\0' || iscntrl((unsigned char)key[0]))
        return false;
    session->screen.asked = DO_NOTHING; /* a wrong key cancels the wait for a second press */
    session->screen.may_be_typing = true;
    fail_on(&problem, "unknown key \"%s\"; a typed command begins with a colon (:)", key);
    console_clear_message(&session->console);
    notify_problem(&session->console, &problem);
    draw_text(wait);
    return false;
}

static bool take_game_key(Wait *wait, const char *key)
{
    const Session *session = wait->session;
    const Command command = keys_instant(key, &session->game.board, session->screen.cursor);
    if (command.action == DO_NOTHING)
        return refuse_key(wait, key);
    return give_command(wait, command, key, FROM_KEY);
}

/* The game's keys are skipped here: the player probably pressed them just after the game ended. */
static bool take_menu_key(Wait *wait, const char *key)
{
    const bool is_main_menu = wait->want != WANT_LEVEL;
    Action action = DO_NOTHING;
    if (strcmp(key, "\033") == 0)
        return give_line(wait, is_main_menu ? "board" : "0", FROM_KEY);
    if (is_enter(key) && wait->want == WANT_CHOICE_OR_ENTER)
        return give_line(wait, "", FROM_KEY);
    if (is_digit(key[0]) || (is_main_menu && (key[0] == '?' || keys_at_menu(key[0], &action))))
        return give_line(wait, key, FROM_KEY);
    if (is_game_key(key))
        return false;
    return refuse_key(wait, key);
}

static bool take_key(Wait *wait, const char *pressed)
{
    Console *console = &wait->session->console;
    char key[MAX_KEY + 1];
    words_clean(pressed, key, LOWER_CASE);
    if (key[0] == CONTROL_L) {
        draw_all(wait);
        return false;
    }
    if (wait->is_typing)
        return take_typed_key(wait, pressed);
    if (key[0] == ':') {
        wait->is_typing = true;
        return take_typed_key(wait, key);
    }
    if (key[0] == MORE_KEY && console_has_pages(console)) {
        console_turn_page(console);
        console_clear_message(console);
        draw_text(wait);
        return false;
    }
    return wait->want == WANT_MOVE ? take_game_key(wait, key) : take_menu_key(wait, key);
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
    const Command command = {.action = DO_CURSOR,
                             .cell = area_nearest(after, session->screen.cursor)};
    return give_command(wait, command, "", FROM_MOUSE);
}

static bool take_mouse(Wait *wait, MouseReport report)
{
    Session *session = wait->session;
    const Console *console = &session->console;
    const bool is_playing = wait->want == WANT_MOVE && !wait->is_typing;
    int down = 0;
    int right = 0;
    if (viewport_is_too_small(&console->view))
        return false;
    if (mouse_wheel(report, &down, &right))
        return is_playing && console->scene == SCENE_BOARD && take_wheel(wait, down, right);
    const Target target = window_target(&wait->window, console, report.x, report.y);
    const Click click = mouse_take(&session->mouse, report, target);
    if (click == LEFT_CLICK && target.key != '\0')
        return take_key(wait, (char[]){target.key, '\0'});
    if (click == NO_CLICK || !is_playing)
        return false;
    if (console->scene == SCENE_ODDS)
        return give_command(wait, (Command){.action = DO_BOARD}, "", FROM_MOUSE);
    if (!board_has(&session->game.board, target.cell))
        return false;
    return give_command(wait, mouse_move(click, &session->game.board, target.cell), "", FROM_MOUSE);
}

static bool take_event(Wait *wait, const Event *event)
{
    switch (event->kind) {
    case EVENT_KEY:
        return take_key(wait, event->key);
    case EVENT_MOUSE:
        return take_mouse(wait, event->mouse);
    case EVENT_PASTED:
        if (wait->is_typing)
            editor_take_pasted(&wait->session->input, event->key);
        wait->is_out_of_date = wait->is_typing;
        return false;
    case EVENT_SIZE:
        console_resize(&wait->session->console, (WindowSize){event->height, event->width});
        draw_all(wait);
        return false;
    case EVENT_PAUSE:
        take_pause(wait);
        return false;
    default:
        return false;
    }
}

bool instant_read(Session *session, const char *prompt, Want want)
{
    Wait wait = {.session = session, .want = want, .is_typing = want == WANT_TEXT};
    wait.prompt = want == WANT_TEXT ? prompt : "";
    input_set_text(&session->input, "");
    draw_all(&wait);
    while (session_flush(session)) {
        const Event event = event_read(&session->events);
        if (event.kind == EVENT_END)
            break;
        if (take_event(&wait, &event)) {
            console_clear_message(&session->console);
            return true;
        }
    }
    return false;
}
