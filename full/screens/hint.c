/* Laying out a hint so that it can be followed on the board, on a screen of 24 lines. */
#include "hint.h"

#include "../text/wrap.h"

#include <stdio.h>

static void highlight_once(Picture *picture, const Board *board, Cell number)
{
    for (int i = 0; i < picture->count; i++)
        if (same_cell(picture->highlights[i].cell, number))
            return;
    if (is_number(board->show[number.row][number.col]))
        highlight(picture, number, USED_IN_PROOF);
}

/* Every number that an argument uses is the `a` of some fact. */
void hint_mark_numbers(Picture *picture, const Board *board, const Argument *argument)
{
    for (int i = 0; i < argument->count; i++)
        highlight_once(picture, board, argument->facts[i].a);
}

int hint_board(const Style *style, const Board *board, const Hint *hint, Screen *screen)
{
    Picture picture = {.look = AS_SHOWN, .view = &screen->view};
    hint_mark_numbers(&picture, board, &hint->argument);
    if (style->keys)
        highlight(&picture, screen->cursor, UNDER_CURSOR);
    if (!style->instant) /* under --instant, the cursor marks the hinted cell */
        highlight(&picture, hint->cell, HINTED);
    return grid_board(style, board, &picture);
}

/* Returns how many lines some of the reasons take, and prints them if asked to. */
static int print_or_count_lines(const Reasons *reasons, int first, int end, bool print)
{
    int lines = 0;
    for (int i = first; i < end; i++)
        lines +=
            wrap_text(reasons->kind[i] == LIST_ITEM ? "  - " : "", reasons->list[i].text, print);
    return lines;
}

/* A page has at least one reason, and does not end with a heading. */
int hint_page_end(const Reasons *reasons, int first, int free_lines)
{
    int end = first + (reasons->kind[first] == HEADING ? 2 : 1);
    while (end < reasons->count &&
           print_or_count_lines(reasons, first, end + 1, false) <= free_lines)
        end++;
    return reasons->kind[end - 1] == HEADING ? end - 1 : end;
}

int hint_print_page(const Reasons *reasons, int first, int end)
{
    return print_or_count_lines(reasons, first, end, true);
}

static int say_verdict(Language language, const Hint *hint, const char *rest)
{
    say(language, hint->risk == 0 ? "Hint: %d,%d is safe." : "Hint: guess %d,%d.", hint->cell.row,
        hint->cell.col);
    puts(translate(language, rest));
    return 1;
}

static int print_whole(Language language, const Hint *hint, const Reasons *reasons)
{
    const int lines = say_verdict(language, hint, "");
    return lines + print_or_count_lines(reasons, 0, reasons->count, true);
}

void hint_text(Language language, const Board *board, const Hint *hint)
{
    Reasons reasons = {.language = language};
    reasons_add_hint(&reasons, board, hint);
    print_whole(language, hint, &reasons);
}

/* The board stays in place, and the reasons come under it, as many at a time as fit. */
static void show_page(const Style *style, const Board *board, const Hint *hint,
                      const Reasons *reasons, Screen *screen, int height)
{
    const int first = screen->page < reasons->count ? screen->page : 0;
    screen->cursor = hint->cell; /* moving the cursor there by hand would erase the hint */
    screen->view.area = (Area){{0, 0}, {0, 0}}; /* so that the cell comes in the middle */
    screen->lines = hint_board(style, board, hint, screen);
    screen->page = hint_page_end(reasons, first, height - screen->lines - 1);
    screen->lines +=
        say_verdict(style->language, hint,
                    screen->page < reasons->count ? MESSAGE(" The cursor is on it. h shows more.")
                                                  : MESSAGE(" The cursor is on it."));
    screen->lines += hint_print_page(reasons, first, screen->page);
}

void hint_show(const Style *style, const Board *board, const Hint *hint, Screen *screen, int height)
{
    Reasons reasons = {.language = style->language};
    reasons_add_hint(&reasons, board, hint);
    if (style->instant) {
        show_page(style, board, hint, &reasons, screen, height);
        return;
    }
    const int lines = 1 + print_or_count_lines(&reasons, 0, reasons.count, false);
    if (grid_lines(style, board, &(Picture){.look = AS_SHOWN}) + lines > height) {
        /* The text is so long that it would push the board off the screen, so the board comes after
         * it. */
        print_whole(style->language, hint, &reasons);
        reasons.count = 0;
        screen->lines = hint_board(style, board, hint, screen);
    } else if (style->color || style->keys || screen->lines + lines > height) {
        screen->lines = hint_board(style, board, hint, screen);
    }
    screen->lines += print_whole(style->language, hint, &reasons);
}
