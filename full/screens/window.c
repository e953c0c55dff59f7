/* The window of --instant. The board is at the top, the buttons are on the last line, and text gets
 * the lines between them. Each drawing is written over the last one. It never has more lines than
 * the window, so nothing scrolls. */
#include "window.h"

#include "../text/wrap.h"
#include "grid.h"
#include "terminal.h"
#include "title.h"

#include <stdio.h>
#include <string.h>

enum {
    ITEM_INDENT = 4,   /* of the later lines of a list item, such as "  - the 1 at 2,3 ..." */
    CHOICE_WIDTH = 60, /* of a button in the level menu */
    ROOMY_HEIGHT = 20  /* from this height, those buttons have blank lines between them */
};

/* One line of a text, as it is drawn. */
typedef struct {
    const char *paragraph; /* where its paragraph begins */
    const char *start;
    int length, indent;
    const char *next; /* where the next line begins */
} TextLine;

/* The free lines of the window, while text is drawn. */
typedef struct {
    int y, last_y;
    int width;
} Room;

static bool is_list_item(const char *paragraph)
{
    return strncmp(paragraph, "  ", 2) == 0;
}

/* The line of `text` that begins at `start`. */
static TextLine line_at(const char *text, const char *start, int width)
{
    TextLine line = {.paragraph = start, .start = start};
    while (line.paragraph > text && line.paragraph[-1] != '\n')
        line.paragraph--;
    if (start != line.paragraph && is_list_item(line.paragraph))
        line.indent = ITEM_INDENT;
    line.length = wrap_length(start, width - line.indent);
    line.next = start + line.length + strspn(start + line.length, " ");
    if (*line.next == '\n')
        line.next++;
    return line;
}

/* How many lines it takes to draw `text` from `start` up to `end`. */
static int count_lines(const char *text, const char *start, const char *end, int width)
{
    int count = 0;
    for (const char *at = start; at < end; at = line_at(text, at, width).next)
        count++;
    return count;
}

static void end_line(Room *room)
{
    fputs(ERASE_REST_OF_LINE "\n", stdout);
    room->y++;
}

static void draw_line(Room *room, TextLine line)
{
    printf("%*s%.*s", line.indent, "", line.length, line.start);
    end_line(room);
}

/* If the text is too long for the room, its end is shown. */
static void draw_end_of_text(Room *room, const char *text)
{
    const char *end = strchr(text, '\0');
    int lines_left = count_lines(text, text, end, room->width);
    for (const char *at = text; at < end; lines_left--) {
        const TextLine line = line_at(text, at, room->width);
        if (room->y + lines_left - 1 <= room->last_y)
            draw_line(room, line);
        at = line.next;
    }
}

/* A list item of the level menu, such as "  4 custom size", is a button for its number. */
static void draw_choice(Window *window, const Console *console, Room *room, TextLine line)
{
    const int skipped = line.start == line.paragraph ? 2 : 0;
    const int width = room->width < CHOICE_WIDTH ? room->width : CHOICE_WIDTH;
    const Button button = {line.paragraph[2], room->y, 1, width};
    buttons_draw_one(&window->buttons, console->style, button, line.start + skipped,
                     line.length - skipped);
    end_line(room);
    if (line.next[-1] == '\n' && console->view.size.height >= ROOMY_HEIGHT)
        end_line(room);
}

/* A step of a proof is hard to follow if it is split between two pages. */
static bool belongs_on_next_page(const Console *console, const Room *room, TextLine line)
{
    const char *end = line.start + strcspn(line.start, "\n");
    return is_list_item(line.paragraph) && line.start == line.paragraph &&
           line.start != &console->text[console->page_start] &&
           room->y + count_lines(console->text, line.start, end, room->width) - 1 > room->last_y;
}

static void draw_page(Window *window, Console *console, Room *room)
{
    const char *at = &console->text[console->page_start];
    while (*at != '\0' && room->y <= room->last_y) {
        const TextLine line = line_at(console->text, at, room->width);
        if (belongs_on_next_page(console, room, line))
            break;
        if (console->scene == SCENE_CHOICES && is_list_item(line.paragraph))
            draw_choice(window, console, room, line);
        else
            draw_line(room, line);
        at = line.next;
    }
    console_end_page(console, at);
}

static bool has_board(const Console *console)
{
    return console->scene == SCENE_BOARD || console->scene == SCENE_ODDS;
}

static Area area_in_view(const Console *console)
{
    if (console->scene == SCENE_ODDS)
        return viewport_trim_odds(&console->view, console->board, console->odds_area);
    return viewport_area(&console->view, console->board);
}

/* How many lines the board or the title takes. */
static int lines_above_text(const Console *console)
{
    if (!has_board(console))
        return console->scene == SCENE_TITLE ? TITLE_LINES : 0;
    const Area area = area_in_view(console);
    return HEADING_LINES + area.last.row - area.first.row + 1;
}

static void draw_area_in_view(const Console *console, Room *room)
{
    const Board *board = console->board;
    const Area area = area_in_view(console);
    if (area_is_whole(area, board))
        return;
    const Phrase text =
        phrase(console->style->language, "Rows %d-%d of %d   Columns %d-%d of %d", area.first.row,
               area.last.row, board->rows, area.first.col, area.last.col, board->cols);
    draw_end_of_text(room, text.text);
}

static void draw_too_small(const Console *console)
{
    const WindowSize size = console->view.size;
    Room room = {.y = 1, .last_y = size.height - 1, .width = size.width > 2 ? size.width - 1 : 2};
    printf(GO_TO_LINE, room.y);
    draw_end_of_text(&room, translate(console->style->language, "The window is too small."));
    fputs(ERASE_REST_OF_SCREEN, stdout);
}

/* The message and the typed line are always in sight. The console's text gets what they leave. */
static void draw_text_and_message(Window *window, Console *console, Room *room)
{
    const char *message = console->message;
    const char *typed = window->typed;
    const int message_lines = count_lines(message, message, strchr(message, '\0'), room->width);
    const int typed_lines = count_lines(typed, typed, strchr(typed, '\0'), room->width);
    const Color bold = {.bold = true};
    room->last_y -= message_lines + typed_lines;
    if (has_board(console))
        draw_area_in_view(console, room);
    draw_end_of_text(room, window->clock.text);
    draw_page(window, console, room);
    room->last_y += message_lines;
    print_color_change(PLAIN_COLOR, bold);
    draw_end_of_text(room, message);
    print_color_change(bold, PLAIN_COLOR);
    room->last_y += typed_lines;
    draw_end_of_text(room, typed);
}

void window_draw_text(Window *window, Console *console)
{
    const WindowSize size = console->view.size;
    window->buttons.count = 0;
    if (viewport_is_too_small(&console->view)) {
        draw_too_small(console);
        return;
    }
    Room room = {.y = lines_above_text(console) + 1,
                 .last_y = size.height - 1,
                 .width = size.width - 1}; /* some terminals wrap at a full line */
    printf(GO_TO_LINE, room.y);
    draw_text_and_message(window, console, &room);
    while (has_board(console) && room.y <= room.last_y)
        end_line(&room);
    buttons_draw_row(&window->buttons, console, window->row, room.y);
    fputs(ERASE_REST_OF_SCREEN, stdout);
}

void window_draw(Window *window, Console *console)
{
    if (!viewport_is_too_small(&console->view)) {
        printf(GO_TO_LINE, 1);
        if (has_board(console))
            grid_draw(console, area_in_view(console));
        else if (console->scene == SCENE_TITLE)
            title_draw(console->style);
    }
    window_draw_text(window, console);
}

Target window_target(const Window *window, const Console *console, int x, int y)
{
    Target target = {.key = buttons_key_at(&window->buttons, x, y)};
    if (console->scene == SCENE_BOARD)
        target.cell = viewport_cell_at(&console->view, console->board, x, y);
    return target;
}
