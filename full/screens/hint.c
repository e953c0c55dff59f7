/* Laying out a hint so that it can be followed on the board, on a screen of 24 lines. */
#include "hint.h"

#include "../text/wrap.h"
#include "grid.h"
#include "reasons.h"

#include <stdio.h>
#include <string.h>

enum { INDENT = 4 };

static void highlight_once(Picture *picture, const Board *board, Cell number)
{
    for (int i = 0; i < picture->count; i++)
        if (picture->highlights[i].cell.row == number.row &&
            picture->highlights[i].cell.col == number.col)
            return;
    if (is_number(board->show[number.row][number.col]))
        highlight(picture, number, RESTED_ON);
}

/* Every number that an argument uses is the `a` of some fact. */
void hint_board(const Style *style, const Board *board, const Hint *hint, Cell cursor)
{
    Picture picture = {.look = AS_SHOWN};
    for (int i = 0; i < hint->argument.count; i++)
        highlight_once(&picture, board, hint->argument.facts[i].a);
    if (style->keys)
        highlight(&picture, cursor, UNDER_CURSOR);
    if (!style->instant) /* there the cursor is on the hinted cell */
        highlight(&picture, hint->cell, HINTED);
    grid_board(style, board, &picture);
}

static void say_verdict(Language language, const Hint *hint)
{
    say(language, hint->risk == 0 ? "Hint: %d,%d is safe." : "Hint: guess %d,%d.", hint->cell.row,
        hint->cell.col);
}

/* Returns how many lines a reason takes, and prints them if asked to. */
static int lay_out(const Phrase *reason, bool print)
{
    int lines = 0;
    for (const char *at = reason->text; *at != '\0'; at += strspn(at, " ")) {
        const int length = wrap_length(at, SCREEN_WIDTH - INDENT);
        if (print)
            printf("%*s%.*s\n", INDENT, lines == 0 ? "- " : "", length, at);
        at += length;
        lines++;
    }
    return lines;
}

static void print_whole(Language language, const Hint *hint, const Reasons *reasons)
{
    say_verdict(language, hint);
    putchar('\n');
    for (int i = 0; i < reasons->count; i++)
        lay_out(&reasons->list[i], true);
}

void hint_text(Language language, const Board *board, const Hint *hint)
{
    Reasons reasons;
    reasons_for(language, board, hint, &reasons);
    print_whole(language, hint, &reasons);
}

/* The whole board stays in place, and the reasons come under it, as many at a time as fit. */
static void show_page(const Style *style, const Board *board, const Hint *hint,
                      const Reasons *reasons, Screen *screen, int spare)
{
    const int first = screen->page < reasons->count ? screen->page : 0;
    int room =
        SCREEN_HEIGHT - (2 + board->rows) - 1 - spare - lay_out(&reasons->list[first], false);
    int end = first + 1;
    while (end < reasons->count && lay_out(&reasons->list[end], false) <= room)
        room -= lay_out(&reasons->list[end++], false);
    screen->page = end;
    screen->cursor = hint->cell; /* the first step towards it would wipe the hint away */
    hint_board(style, board, hint, screen->cursor);
    say_verdict(style->language, hint);
    say(style->language,
        end < reasons->count ? " The cursor is on it. h shows more.\n" : " The cursor is on it.\n");
    for (int i = first; i < end; i++)
        lay_out(&reasons->list[i], true);
}

void hint_show(const Style *style, const Board *board, const Hint *hint, Screen *screen, int spare)
{
    Reasons reasons;
    reasons_for(style->language, board, hint, &reasons);
    if (style->instant) {
        show_page(style, board, hint, &reasons, screen, spare);
        return;
    }
    int lines = 1 + spare;
    for (int i = 0; i < reasons.count; i++)
        lines += lay_out(&reasons.list[i], false);
    const bool too_long = grid_lines_from_numbers(board) + lines > SCREEN_HEIGHT;
    if (!too_long && !style->color && !style->keys && screen->lines + lines <= SCREEN_HEIGHT) {
        print_whole(style->language, hint, &reasons);
        screen->lines += lines;
        return;
    }
    if (too_long) /* it would push any board above it out of sight, so the board comes after it */
        print_whole(style->language, hint, &reasons);
    hint_board(style, board, hint, screen->cursor);
    if (too_long)
        reasons.count = 0;
    print_whole(style->language, hint, &reasons);
    screen->lines = grid_lines_from_numbers(board) + lines;
}
