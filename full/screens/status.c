/* The status line: the mines left or the result, the clock, the best time and the moves. */
#include "status.h"

#include "../text/encoding.h"

#include <string.h>

enum {
    MAX_STATUS_ITEMS = 4,
    ITEM_GAP = 2,           /* at least */
    USUAL_STATUS_WIDTH = 56 /* over a small board: enough for all four items */
};

typedef struct {
    int count;
    int width; /* of the items, with their least gaps and a space at each end */
    Phrase list[MAX_STATUS_ITEMS];
} StatusItems;

Status status_of(const Game *game, const Timer *timer)
{
    const Board *board = &game->board;
    Status status = {board_state(board), board->mines - board->flags, game->move_count, NO_TIME,
                     NO_TIME};
    if (timer == NULL)
        return status;
    const bool is_record = timer->best == NO_TIME || timer->seconds < timer->best;
    status.seconds = timer->seconds;
    status.best = status.state == WON && is_record ? timer->seconds : timer->best;
    return status;
}

static void add_if_it_fits(StatusItems *items, const Pen *pen, Phrase item)
{
    const int width = items->width + text_width(item.text, (int)strlen(item.text)) + ITEM_GAP;
    if (width <= pen->size.width) {
        items->list[items->count++] = item;
        items->width = width;
    }
}

static void list_status(StatusItems *items, const Pen *pen, Language language, const Status *status)
{
    if (status->state == PLAYING)
        add_if_it_fits(items, pen, phrase(language, "Mines left: %d", status->mines_left));
    else
        add_if_it_fits(items, pen,
                       phrase(language, status->state == WON ? "You win!" : "You lose."));
    if (status->seconds != NO_TIME)
        add_if_it_fits(items, pen, phrase(language, "Time: %ld s", status->seconds));
    if (status->best != NO_TIME)
        add_if_it_fits(items, pen, phrase(language, "Best: %ld s", status->best));
    add_if_it_fits(items, pen, phrase(language, "Moves: %d", status->moves));
}

/* The line is as wide as the cells under it, or wider if it needs that. */
void status_draw(Pen *pen, const Console *console, const Status *status)
{
    const Placement place = viewport_place(&console->view, console->board);
    const Color color = status_color(status->state, console->style->color);
    StatusItems items = {0};
    list_status(&items, pen, console->style->language, status);
    int width = clamp(items.width, USUAL_STATUS_WIDTH, pen->size.width);
    int left = pen_centre(pen, width);
    if (place.width >= width) {
        width = place.width;
        left = place.left;
    }
    pen_fill_to(pen, PLAIN_COLOR, left);
    pen_fill_to(pen, color, left + 1);
    int spare = width - items.width;
    for (int i = 0; i < items.count; i++) {
        if (i > 0) {
            const int share = spare / (items.count - i);
            pen_fill_to(pen, color, pen->x + ITEM_GAP + share);
            spare -= share;
        }
        pen_write(pen, color, items.list[i].text, (int)strlen(items.list[i].text));
    }
    pen_fill_to(pen, color, left + width);
    pen_end_line(pen);
}
