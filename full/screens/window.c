/* Putting the window of --instant together. From the top it has the status line, the board, text
 * and buttons. On a screen with no board, the title or the level menu takes their place. */
#include "window.h"

#include "textbox.h"
#include "tiles.h"
#include "title.h"

enum {
    ROOMY_HEIGHT = 20, /* from this height, there are blank lines between the choices */
    TYPING_WIDTH = 48  /* a typed line stays in its place until it is longer than this */
};

/* The message and the typed line are always in sight. The console's text gets what they leave. */
typedef struct {
    Textbox message, typed;
    int lines;
} Footer;

static Footer footer_within(const Window *window, const Console *console, int lines)
{
    const WindowSize size = console->view.size;
    Textbox typed = textbox_end(textbox_of(window->typed.text, size), lines);
    typed.least_width = TYPING_WIDTH;
    const Textbox message =
        textbox_end(textbox_of(console->message, size), lines - textbox_lines(typed));
    return (Footer){message, typed, textbox_lines(message) + textbox_lines(typed)};
}

static void draw_footer(Pen *pen, Footer footer)
{
    textbox_draw(pen, BOLD_COLOR, footer.message);
    textbox_draw(pen, PLAIN_COLOR, footer.typed);
}

static void draw_page(Pen *pen, Console *console, int lines)
{
    const Textbox text = textbox_of(console->text, pen->size);
    const Textbox page = textbox_page(text, &console->text[console->page_start], lines);
    textbox_draw(pen, PLAIN_COLOR, page);
    console_end_page(console, page.end);
}

Screens window_screens(const Window *window, const Console *console)
{
    const bool can_turn_page = (window->screens & (IN_GAME | AT_MENU)) != 0;
    return window->screens | (can_turn_page && console_has_pages(console) ? IN_LONG_TEXT : NOWHERE);
}

static void draw_buttons(Pen *pen, Window *window, const Console *console)
{
    buttons_draw_row(&window->buttons, pen, console->style, window_screens(window, console),
                     window->last_click);
}

static void draw_question(Pen *pen, Window *window, const Console *console)
{
    textbox_draw(pen, BOLD_COLOR, textbox_of(window->question, pen->size));
    pen_end_line(pen);
    draw_buttons(pen, window, console);
}

/* If the board does not fit, this says which part is in view. */
static void draw_area_in_view(Pen *pen, const Console *console, int lines)
{
    const Board *board = console->board;
    const Area area = viewport_area(&console->view, board);
    if (area_is_whole(area, board))
        return;
    const Phrase text =
        phrase(console->style->language, "Rows %d-%d of %d   Columns %d-%d of %d", area.first.row,
               area.last.row, board->rows, area.first.col, area.last.col, board->cols);
    const Textbox box = textbox_of(text.text, pen->size);
    if (textbox_lines(box) < lines) /* a page needs at least one line */
        textbox_draw(pen, label_color(console->style->color, false), box);
}

static void draw_under_board(Pen *pen, Window *window, Console *console)
{
    const Placement place = viewport_place(&console->view, console->board);
    pen_skip_to_line(pen, place.text_y);
    if (window->question != NULL) {
        draw_question(pen, window, console);
        return;
    }
    const Footer footer = footer_within(window, console, place.buttons_y - pen->y);
    draw_area_in_view(pen, console, place.buttons_y - pen->y - footer.lines);
    draw_page(pen, console, place.buttons_y - pen->y - footer.lines);
    draw_footer(pen, footer);
    pen_skip_to_line(pen, place.buttons_y);
    draw_buttons(pen, window, console);
}

/* There is a blank line above the buttons. A short message goes there, so that nothing moves. */
static void draw_without_board(Pen *pen, Window *window, Console *console)
{
    const int height = pen->size.height;
    const int gap = height >= ROOMY_HEIGHT ? 1 : 0;
    const int fixed_lines =
        (console->scene == SCENE_TITLE ? TITLE_LINES : 0) + buttons_choice_lines(console, gap) + 1;
    const Footer footer = footer_within(window, console, height - fixed_lines - 1);
    const int footer_lines = footer.lines > 0 ? footer.lines : 1;
    const int text_lines = clamp(textbox_lines(textbox_of(console->text, pen->size)), 0,
                                 height - fixed_lines - footer_lines);
    const int lines = fixed_lines + text_lines + footer_lines;
    const int top = clamp((height - fixed_lines - text_lines + 1) / 2, 1, height - lines + 1);
    pen_skip_to_line(pen, top);
    if (console->scene == SCENE_TITLE)
        title_draw(pen, console->style);
    draw_page(pen, console, text_lines);
    buttons_draw_choices(&window->buttons, pen, console, gap);
    draw_footer(pen, footer);
    pen_skip_to_line(pen, top + lines - 1);
    draw_buttons(pen, window, console);
}

static void draw_too_small(Pen *pen, const Console *console)
{
    const char *text = translate(console->style->language, "The window is too small.");
    textbox_draw(pen, PLAIN_COLOR, textbox_end(textbox_of(text, pen->size), pen->size.height));
}

static bool shows_board(const Console *console)
{
    return console->scene == SCENE_BOARD && !viewport_is_too_small(&console->view);
}

void window_draw(Window *window, Console *console)
{
    Pen pen;
    pen_start(&pen, console->view.size, 1);
    window->buttons.count = 0;
    if (shows_board(console)) {
        pen_skip_to_line(&pen, viewport_place(&console->view, console->board).status_y);
        status_draw(&pen, console, &window->status);
        tiles_draw(&pen, console, &window->pressed);
        draw_under_board(&pen, window, console);
    } else if (viewport_is_too_small(&console->view)) {
        draw_too_small(&pen, console);
    } else if (window->question != NULL) {
        pen_skip_to_line(&pen, pen.size.height / 2 - 1);
        draw_question(&pen, window, console);
    } else {
        draw_without_board(&pen, window, console);
    }
    pen_finish(&pen);
}

void window_draw_text(Window *window, Console *console)
{
    if (!shows_board(console)) {
        window_draw(window, console);
        return;
    }
    Pen pen;
    pen_start(&pen, console->view.size, viewport_place(&console->view, console->board).text_y);
    window->buttons.count = 0;
    draw_under_board(&pen, window, console);
    pen_finish(&pen);
}

void window_draw_status(const Window *window, const Console *console)
{
    if (!shows_board(console))
        return;
    Pen pen;
    pen_start(&pen, console->view.size, viewport_place(&console->view, console->board).status_y);
    status_draw(&pen, console, &window->status);
    pen_send(&pen);
}

Target window_target(const Window *window, const Console *console, Point point)
{
    Target target = {.key = buttons_key_at(&window->buttons, point)};
    if (shows_board(console))
        target.cell = viewport_cell_at(&console->view, console->board, point.x, point.y);
    return target;
}
