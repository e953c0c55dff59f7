/* Messages, and what goes into them. */
#include "unit.h"

#include "../../full/screens/colors.h"
#include "../../full/text/wrap.h"

#include <string.h>

static const char *echoed(const char *outside)
{
    static Echo text;
    text = echo(outside);
    return text.text;
}

static void an_echo_is_short_and_harmless(void)
{
    EXPECT_TEXT(echoed("\x1b[2J\x7f"), "?[2J?");
    EXPECT_TEXT(echoed("\xC2\x9B\xC0\x9B\xE0\x80\x9B"), "??????");
    EXPECT_TEXT(echoed("a\xE2\x80\xA8z"), "a?z");
    EXPECT_TEXT(echoed("扫雷扫雷扫雷扫雷扫雷扫雷扫雷扫雷"), "扫雷扫雷扫雷扫雷扫雷扫雷扫雷...");
}

static void gbk_is_echoed_but_nothing_invisible_is(void)
{
    EXPECT_TEXT(echoed("\xC4\xE3\xBA\xC3 \x86\xB4"), "\xC4\xE3\xBA\xC3 \x86\xB4");
    EXPECT_TEXT(echoed("\xCB\xEF\xBF\xB5"), "\xCB\xEF\xBF\xB5"); /* EF BF B5 is no character */
    EXPECT_TEXT(echoed("a\xE2\x80\x8Bz\xEF\xBB\xBF"), "a?z?");
    EXPECT_TEXT(echoed("\xB0\xC2\x9BH"), "?\x9BH"); /* as UTF-8, C2 9B would begin an escape */
}

static void long_text_breaks_between_words(void)
{
    EXPECT_THAT(wrap_length("so 12,30 is safe", 7), ==, 2);
    EXPECT_THAT(wrap_length("so 12,30 is safe", 8), ==, 8);
    EXPECT_THAT(wrap_length("Moves: 3   Seed: 12", 17), ==, (int)strlen("Moves: 3"));
    EXPECT_THAT(wrap_length("one\ntwo", 17), ==, 3);
    EXPECT_THAT(wrap_length("1,2、12,30", 8), ==, (int)strlen("1,2、"));
    EXPECT_THAT(wrap_length("扫雷扫雷", 5), ==, (int)strlen("扫雷"));
}

/* The light that one of the 256 colours gives off, by the WCAG's formula, to the nearest 0.001. */
static double luminance(int color)
{
    static const double levels[] = {0, 0.114, 0.242, 0.429, 0.680, 1};
    static const double greys[] = {0.002, 0.006, 0.012, 0.019, 0.030, 0.042, 0.058, 0.076,
                                   0.098, 0.122, 0.150, 0.181, 0.216, 0.254, 0.296, 0.342,
                                   0.392, 0.445, 0.503, 0.565, 0.631, 0.701, 0.776, 0.855};
    if (color >= 232)
        return greys[color - 232];
    color -= 16;
    return 0.2126 * levels[color / 36] + 0.7152 * levels[color / 6 % 6] +
           0.0722 * levels[color % 6];
}

static void expect_readable(Color color)
{
    EXPECT(color.text != 0 || color.ground == 0);
    for (int white = 0; white <= 1 && color.text != 0; white++) {
        const double a = luminance(color.text) + 0.05;
        const double b = (color.ground != 0 ? luminance(color.ground) : white) + 0.05;
        EXPECT(a > 0 && b > 0 && (a >= 3 * b || b >= 3 * a));
    }
}

static void every_color_can_be_read_on_white_and_on_black(void)
{
    for (const char *symbol = "012345678*F?MX!"; *symbol != '\0'; symbol++) {
        expect_readable(symbol_color(*symbol));
        for (int emphasis = JUST_PLAYED; emphasis <= IN_FOCUS; emphasis++) {
            expect_readable(highlight_color(*symbol, (Emphasis)emphasis));
            expect_readable(marked_tile_color(*symbol, (Emphasis)emphasis));
        }
        for (Cell cell = {1, 1}; cell.col <= 2; cell.col++) {
            expect_readable(tile_color(*symbol, cell));
            expect_readable(won_tile_color(*symbol, cell));
        }
    }
    for (int percent = 0; percent <= 100; percent++) {
        expect_readable(odds_color(percent));
        expect_readable(odds_tile_color(percent, (Cell){1, 1}));
        expect_readable(odds_tile_color(percent, (Cell){1, 2}));
    }
    for (int state = PLAYING; state <= LOST; state++)
        expect_readable(status_color((State)state, true));
    expect_readable(button_color(true));
    expect_readable(label_color(true, false));
    expect_readable(pressed_color());
}

static void rounding_never_makes_a_chance_certain(void)
{
    EXPECT_THAT(risk_in(0, 100), ==, 0);
    EXPECT_THAT(risk_in(1, 100), ==, 1);
    EXPECT_THAT(risk_in(CERTAIN, 100), ==, 100);
    EXPECT_THAT(risk_in(CERTAIN - 1, 100), ==, 99);
    EXPECT_THAT(risk_in(CERTAIN / 8, 100), ==, 13);
}

void wording_tests(void)
{
    RUN(an_echo_is_short_and_harmless);
    RUN(gbk_is_echoed_but_nothing_invisible_is);
    RUN(long_text_breaks_between_words);
    RUN(every_color_can_be_read_on_white_and_on_black);
    RUN(rounding_never_makes_a_chance_certain);
}
