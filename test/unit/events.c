/* What a terminal sends, when pauses come in between. A pipe has no pauses, so a file stands in for
 * the terminal: its end is a pause, and more bytes are then added to it. */
#include "unit.h"

#include "../../full/input/events.h"

#include <string.h>

static EventReader reader;

static void open_terminal(void)
{
    reader = (EventReader){.stream = fopen("terminal", "w+b"), .has_pauses = true};
}

/* Sends the bytes, and returns the next event that means anything. */
static Event send(const char *bytes)
{
    FILE *stream = fopen("terminal", "ab");
    fputs(bytes, stream);
    fclose(stream);
    Event event = event_read(&reader);
    while (event.kind == EVENT_NOTHING)
        event = event_read(&reader);
    return event;
}

/* Waits for that many pauses, and returns how many of them were the Esc key instead. */
static int escapes_in(int pauses)
{
    int escapes = 0;
    for (int i = 0; i < pauses; i++)
        escapes += send("").key[0] == ESCAPE_KEY;
    return escapes;
}

static void a_pause_tells_esc_from_alt(void)
{
    open_terminal();
    EXPECT_THAT(send("\033k").kind, ==, EVENT_PAUSE);
    EXPECT_THAT(send("\033").kind, ==, EVENT_PAUSE);
    EXPECT_THAT(escapes_in(1), ==, 0);
    EXPECT_THAT(escapes_in(1), ==, 1);
    EXPECT_THAT(escapes_in(5), ==, 0);
    EXPECT_TEXT(send("k").key, "k");
    fclose(reader.stream);
}

static void esc_and_a_key_soon_after_it_both_act(void)
{
    open_terminal();
    send("\033");
    EXPECT_TEXT(send("k").key, "\033");
    EXPECT_TEXT(send("").key, "k");
    send("\033");
    EXPECT_TEXT(send("OA").key, "\033OA");
    fclose(reader.stream);
}

static void a_report_may_come_in_pieces(void)
{
    open_terminal();
    send("\033");
    EXPECT_THAT(send("[<0;1").kind, ==, EVENT_PAUSE);
    const Event event = send("2;3M");
    EXPECT_THAT(event.kind, ==, EVENT_MOUSE);
    EXPECT_THAT(event.mouse.point.x, ==, 12);
    fclose(reader.stream);
}

static void a_pause_does_not_end_a_paste(void)
{
    open_terminal();
    EXPECT_THAT(send("\033[200~").kind, ==, EVENT_PAUSE);
    EXPECT_THAT(send("k").kind, ==, EVENT_PASTED);
    EXPECT_THAT(send("\033").kind, ==, EVENT_PAUSE);
    EXPECT_THAT(send("[201~k").kind, ==, EVENT_KEY);
    fclose(reader.stream);
}

static void a_paste_with_no_end_is_over_after_two_seconds(void)
{
    open_terminal();
    send("\033[200~");
    escapes_in(18);
    EXPECT_THAT(send("k").kind, ==, EVENT_PASTED);
    escapes_in(21);
    EXPECT_THAT(send("k").kind, ==, EVENT_KEY);
    fclose(reader.stream);
}

static Click click_on(Mouse *mouse, Cell cell)
{
    mouse_take(mouse, (MouseReport){.is_press = true}, (Target){.cell = cell});
    return mouse_take(mouse, (MouseReport){.is_press = false}, (Target){.cell = cell});
}

/* What a click on 6,1 does, that many pauses after a click on `clicked`. */
static Click second_click(Cell clicked, int pauses)
{
    Mouse mouse = {.held = NO_CLICK};
    mouse_expect_double_click(&mouse, clicked);
    for (int i = 0; i < pauses; i++)
        mouse_pause(&mouse);
    return click_on(&mouse, (Cell){6, 1});
}

static void a_later_click_is_no_half_of_a_double_click(void)
{
    EXPECT_THAT(second_click(ANY_CELL, 3), ==, NO_CLICK);
    EXPECT_THAT(second_click(ANY_CELL, 4), ==, LEFT_CLICK);
    EXPECT_THAT(second_click((Cell){6, 1}, 3), ==, NO_CLICK);
    EXPECT_THAT(second_click((Cell){6, 2}, 0), ==, LEFT_CLICK);
}

/* If two rows gave one key to one screen, the later row would never be found. */
static void every_control_works_and_every_button_has_a_label(void)
{
    for (size_t i = 0; control_number(i) != NULL; i++) {
        const Control *control = control_number(i);
        EXPECT_THAT(control->buttons & ~control->screens, ==, NOWHERE);
        EXPECT(control->key != '\0' && (control->label != NULL || control->buttons == NOWHERE));
        EXPECT((control->screens & IN_GAME) == 0 || strchr("wasd", control->key) == NULL);
        for (size_t j = 0; j < i; j++)
            EXPECT(control_number(j)->key != control->key ||
                   (control_number(j)->screens & control->screens) == 0);
    }
}

void event_tests(void)
{
    RUN(a_pause_tells_esc_from_alt);
    RUN(esc_and_a_key_soon_after_it_both_act);
    RUN(a_report_may_come_in_pieces);
    RUN(a_pause_does_not_end_a_paste);
    RUN(a_paste_with_no_end_is_over_after_two_seconds);
    RUN(a_later_click_is_no_half_of_a_double_click);
    RUN(every_control_works_and_every_button_has_a_label);
}
