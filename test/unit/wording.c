/* Messages, and what goes into them. */
#include "unit.h"

#include <string.h>

static bool echoes(const char *outside, const char *want)
{
    const Echo shown = echo(outside);
    return strcmp(shown.text, want) == 0;
}

static void an_echo_is_short_and_harmless(void)
{
    EXPECT(echoes("\x1b[2J\x7f", "?[2J?"));
    EXPECT(echoes("\xC2\x9B\xC0\x9B\xE0\x80\x9B", "??????"));
    EXPECT(echoes("a\xE2\x80\xA8z", "a?z"));
    EXPECT(echoes("扫雷扫雷扫雷扫雷扫雷扫雷扫雷扫雷", "扫雷扫雷扫雷扫雷扫雷扫雷扫雷..."));
}

static void rounding_never_makes_a_chance_certain(void)
{
    EXPECT(risk_in(0, 100) == 0 && risk_in(1, 100) == 1);
    EXPECT(risk_in(CERTAIN, 100) == 100 && risk_in(CERTAIN - 1, 100) == 99);
    EXPECT(risk_in(CERTAIN / 8, 100) == 13);
}

void wording_tests(void)
{

    RUN(an_echo_is_short_and_harmless);
    RUN(rounding_never_makes_a_chance_certain);
}
