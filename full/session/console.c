/* Printing what the screens say or, under --instant, keeping it until it is drawn. */
#include "console.h"

#include "../text/wrap.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void console_start(Console *console, const Options *options)
{
    console->style = &options->style;
    viewport_resize(&console->view, options->window);
}

void console_resize(Console *console, WindowSize size)
{
    viewport_resize(&console->view, size);
    console->page_start = 0;
    if (console->scene == SCENE_BOARD)
        viewport_include(&console->view, console->board, focus_of(&console->picture));
}

void console_begin(Console *console, Scene scene)
{
    console->scene = scene;
    console->text[0] = '\0';
    console->choice_count = 0;
    console->page_start = console->page_end = 0;
}

void console_begin_board(Console *console, const Board *board, const Picture *picture)
{
    console_begin(console, SCENE_BOARD);
    console->board = board;
    console->picture = *picture;
    viewport_include(&console->view, board, focus_of(picture));
}

/* What does not fit is left out. */
static void append_text(char *kept, size_t size, const char *text)
{
    const size_t used = strlen(kept);
    snprintf(&kept[used], size - used, "%s", text);
}

static void count_printed_lines(Console *console, const char *text)
{
    for (const char *at = strchr(text, '\n'); at != NULL; at = strchr(at + 1, '\n'))
        console_set_lines(console, console->lines + 1);
}

void tell_text(Console *console, const char *text)
{
    if (console->style->instant) {
        append_text(console->text, sizeof console->text, text);
    } else {
        fputs(text, stdout);
        count_printed_lines(console, text);
    }
}

void tell(Console *console, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    message = translate(console->style->language, message);
    if (console->style->instant) {
        const size_t used = strlen(console->text);
        vsnprintf(&console->text[used], sizeof console->text - used, message, arguments);
    } else {
        vprintf(message, arguments);
        count_printed_lines(console, message);
    }
    va_end(arguments);
}

/* Under --instant the lines are broken when they are drawn, at the width that the window has then.
 */
void tell_paragraph(Console *console, const char *lead, const char *text)
{
    if (!console->style->instant) {
        console_set_lines(console, console->lines + wrap_text(lead, text, true));
    } else if (text[0] != '\0') {
        tell_text(console, lead);
        tell_text(console, text);
        tell_text(console, "\n");
    }
}

void tell_choice(Console *console, int number, Phrase text)
{
    const Choice choice = {(char)('0' + number), phrase(ENGLISH, "%d %s", number, text.text)};
    if (!console->style->instant)
        tell(console, "  %s\n", choice.text.text);
    else if (console->choice_count < MAX_CHOICES)
        console->choices[console->choice_count++] = choice;
}

void notify(Console *console, Phrase message)
{
    if (!console->style->instant) {
        tell_paragraph(console, "", message.text);
    } else if (message.text[0] != '\0') {
        append_text(console->message, sizeof console->message, message.text);
        append_text(console->message, sizeof console->message, "\n");
    }
}

void notify_problem(Console *console, const Problem *problem)
{
    notify(console, as_sentence(problem->language, cause_of(problem)));
}

void console_clear_message(Console *console)
{
    console->message[0] = '\0';
}

/* Once the column numbers have scrolled off the screen, more lines make no difference. */
void console_set_lines(Console *console, int lines)
{
    console->lines = lines < SCREEN_HEIGHT ? lines : SCREEN_HEIGHT;
}

void console_end_page(Console *console, const char *rest)
{
    console->page_end = (int)(rest - console->text);
}

bool console_has_next_page(const Console *console)
{
    return console->text[console->page_end] != '\0';
}

bool console_has_pages(const Console *console)
{
    return console->page_start > 0 || console_has_next_page(console);
}

void console_turn_page(Console *console)
{
    console->page_start = console_has_next_page(console) ? console->page_end : 0;
}
