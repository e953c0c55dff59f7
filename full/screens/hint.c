/* Laying out a hint so that it can be followed on the board, on a screen of 24 lines. */
#include "hint.h"

#include "../text/wrap.h"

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

void hint_board(Console *console, const Board *board, const Hint *hint, Cell cursor)
{
    Picture picture = {.look = AS_SHOWN};
    hint_mark_numbers(&picture, board, &hint->argument);
    if (console->style->keys)
        highlight(&picture, cursor, IN_FOCUS);
    if (!console->style->instant) /* under --instant, the cursor marks the hinted cell */
        highlight(&picture, hint->cell, HINTED);
    grid_board(console, board, &picture);
}

static const char *lead_of(const Reasons *reasons, int index)
{
    return reasons->kind[index] == LIST_ITEM ? "  - " : "";
}

static int count_reason_lines(const Reasons *reasons, int first, int end)
{
    int lines = 0;
    for (int i = first; i < end; i++)
        lines += wrap_text(lead_of(reasons, i), reasons->list[i].text, false);
    return lines;
}

/* A page has at least one reason, and does not end with a heading. */
int hint_page_end(const Reasons *reasons, int first, int free_lines)
{
    int end = first + (reasons->kind[first] == HEADING ? 2 : 1);
    while (end < reasons->count && count_reason_lines(reasons, first, end + 1) <= free_lines)
        end++;
    return reasons->kind[end - 1] == HEADING ? end - 1 : end;
}

void hint_print_page(Console *console, const Reasons *reasons, int first, int end)
{
    for (int i = first; i < end; i++)
        tell_paragraph(console, lead_of(reasons, i), reasons->list[i].text);
}

static void print_whole(Console *console, const Hint *hint, const Reasons *reasons)
{
    tell(console, hint->risk == 0 ? "Hint: %d,%d is safe." : "Hint: guess %d,%d.", hint->cell.row,
         hint->cell.col);
    if (console->style->instant)
        tell(console, " The cursor is on it.");
    tell_text(console, "\n");
    hint_print_page(console, reasons, 0, reasons->count);
}

void hint_text(Console *console, const Board *board, const Hint *hint)
{
    Reasons reasons = {.language = console->style->language};
    reasons_add_hint(&reasons, board, hint);
    print_whole(console, hint, &reasons);
}

void hint_show(Console *console, const Board *board, const Hint *hint, Cell cursor, int height)
{
    const Style *style = console->style;
    Reasons reasons = {.language = style->language};
    reasons_add_hint(&reasons, board, hint);
    const int lines = 1 + count_reason_lines(&reasons, 0, reasons.count);
    const int board_lines = grid_lines(console, board, &(Picture){.look = AS_SHOWN});
    if (!style->instant && board_lines + lines > height) {
        /* The text is so long that it would push the board off the screen, so the board comes after
         * it. */
        print_whole(console, hint, &reasons);
        reasons.count = 0;
        hint_board(console, board, hint, cursor);
    } else if (style->color || style->keys || console->lines + lines > height) {
        hint_board(console, board, hint, cursor);
    }
    print_whole(console, hint, &reasons);
}
