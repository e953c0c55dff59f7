/* Which buttons each screen has, and how they are drawn. */
#include "buttons.h"

#include "../text/wrap.h"
#include "colors.h"
#include "terminal.h"

#include <stdio.h>
#include <string.h>

const ButtonRow *buttons_for(const Session *session, Want want)
{
    static const ButtonRow in_game = {
        {MESSAGE("h hint"), MESSAGE("? help"), MESSAGE("u undo"), MESSAGE("% odds")},
        MESSAGE("0 menu")};
    static const ButtonRow before_game = {
        {MESSAGE("1 play"), MESSAGE("2 level"), MESSAGE("3 best times"), "? help"},
        MESSAGE("0 exit")};
    static const ButtonRow after_game = {
        {"1 play", MESSAGE("v review"), "2 level", MESSAGE("r retry"), "u undo", "3 best times"},
        "0 exit"};
    static const ButtonRow after_leaving = {
        {MESSAGE("c continue"), "1 play", "2 level", "v review", "r retry", "3 best times"},
        "0 exit"};
    static const ButtonRow in_level_menu = {{NULL}, MESSAGE("0 back")};
    static const ButtonRow while_typing = {{NULL}, MESSAGE("Esc cancel")};
    if (want == WANT_MOVE)
        return &in_game;
    if (want == WANT_LEVEL)
        return &in_level_menu;
    if (want == WANT_TEXT)
        return &while_typing;
    if (session->stage != GAME_STARTED)
        return &before_game;
    return game_is_over(&session->game) ? &after_game : &after_leaving;
}

/* Without colour, reverse video gives a button its ground. */
void buttons_draw_one(Buttons *drawn, const Style *style, Button button, const char *text,
                      int length)
{
    const int spaces = button.last_x - button.first_x - text_width(text, length);
    if (style->color)
        print_color_change(PLAIN_COLOR, button_color());
    else
        fputs(COLOR_START COLOR_REVERSE COLOR_END, stdout);
    printf(" %.*s%*s" COLOR_START COLOR_PLAIN COLOR_END, length, text, spaces, "");
    if (drawn->count < MAX_BUTTONS)
        drawn->list[drawn->count++] = button;
}

/* A label has a space on each side. */
static int button_width(const Style *style, const char *label)
{
    const char *text = translate(style->language, label);
    return text_width(text, (int)strlen(text)) + 2;
}

/* Draws a button that begins at `x`, and a space after it. Returns where the next one may begin. */
static int draw_label(Buttons *drawn, const Style *style, const char *label, int x, int y)
{
    const char *text = translate(style->language, label);
    const char key = (char)(strncmp(label, "Esc", 3) == 0 ? ESCAPE_KEY : label[0]);
    const Button button = {key, y, x, x + button_width(style, label) - 1};
    buttons_draw_one(drawn, style, button, text, (int)strlen(text));
    putchar(' ');
    return button.last_x + 2;
}

/* The way out stands apart, on the right. So it keeps its place when "m more" comes and goes. */
void buttons_draw_row(Buttons *drawn, const Console *console, const ButtonRow *row, int y)
{
    const Style *style = console->style;
    const char *more = MESSAGE("m more");
    const bool has_others = row->first[0] != NULL;
    const bool has_more = has_others && console_has_pages(console);
    const int width = console->view.size.width;
    int right_x =
        (width < SCREEN_WIDTH ? width : SCREEN_WIDTH) - button_width(style, row->last) - 1;
    if (has_more)
        right_x -= button_width(style, more) + 1;
    int x = 1;
    for (int i = 0; row->first[i] != NULL && x + button_width(style, row->first[i]) < right_x; i++)
        x = draw_label(drawn, style, row->first[i], x, y);
    for (; has_others && x < right_x; x++)
        putchar(' ');
    if (has_more)
        x = draw_label(drawn, style, more, x, y);
    draw_label(drawn, style, row->last, x, y);
}

char buttons_key_at(const Buttons *drawn, int x, int y)
{
    for (int i = 0; i < drawn->count; i++) {
        const Button *button = &drawn->list[i];
        if (y == button->y && x >= button->first_x && x <= button->last_x)
            return button->key;
    }
    return '\0';
}
