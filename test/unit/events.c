/* What a terminal sends, when pauses come in between. A pipe has no pauses, so a file stands in for
 * the terminal: its end is a pause, and more bytes are then added to it. */
#include "unit.h"

#include "../../full/input/events.h"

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

static void a_pause_tells_esc_from_alt(void)
{
    open_terminal();
    EXPECT_THAT(send("\033k").kind, ==, EVENT_PAUSE);
    EXPECT_TEXT(send("\033").key, "\033");
    EXPECT_THAT(send("").kind, ==, EVENT_PAUSE);
    EXPECT_TEXT(send("k").key, "k");
    fclose(reader.stream);
}

static void a_report_may_come_in_pieces(void)
{
    open_terminal();
    send("\033");
    EXPECT_THAT(send("[<0;1").kind, ==, EVENT_PAUSE);
    const Event event = send("2;3M");
    EXPECT_THAT(event.kind, ==, EVENT_MOUSE);
    EXPECT_THAT(event.mouse.x, ==, 12);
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

static Click click_on(Mouse *mouse, Target target)
{
    mouse_take(mouse, (MouseReport){.x = 7, .y = 8, .is_press = true}, target);
    return mouse_take(mouse, (MouseReport){.x = 7, .y = 8}, target);
}

static void a_later_click_is_no_half_of_a_double_click(void)
{
    Mouse mouse = {.held = NO_CLICK};
    const Target button = {.key = '1'};
    const Target cell = {.cell = {6, 1}};
    click_on(&mouse, button);
    EXPECT_THAT(click_on(&mouse, cell), ==, NO_CLICK);
    click_on(&mouse, button);
    for (int pauses = 0; pauses < 3; pauses++)
        mouse_pause(&mouse);
    EXPECT_THAT(click_on(&mouse, cell), ==, LEFT_CLICK);
}

void event_tests(void)
{
    RUN(a_pause_tells_esc_from_alt);
    RUN(a_report_may_come_in_pieces);
    RUN(a_pause_does_not_end_a_paste);
    RUN(a_later_click_is_no_half_of_a_double_click);
}
