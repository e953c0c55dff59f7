/* Messages, and what goes into them. */
#include "unit.h"

#include "../../full/screens/advice.h"

#include <string.h>

static bool echoes(const char *outside, const char *want)
{
    const Echo shown = echo(outside);
    return strcmp(shown.text, want) == 0;
}

/* The compiler cannot check a format that comes from a table. */
static void both_languages_take_the_same_arguments(void)
{
    for (int message = 0; message < MESSAGE_COUNT; message++) {
        char kinds[2][40] = {"", ""};
        for (int language = ENGLISH; language <= CHINESE; language++) {
            const char *at = text((Language)language, (Message)message);
            EXPECT(at != NULL);
            while (at != NULL && (at = strchr(at, '%')) != NULL) {
                at += 1 + strspn(at + 1, "0123456789");
                if (*at != '%')
                    strncat(kinds[language], at, *at == 'l' ? 2 : 1);
                at++;
            }
        }
        EXPECT(strcmp(kinds[ENGLISH], kinds[CHINESE]) == 0);
    }
}

static void every_message_is_translated(void)
{
    for (int message = 0; message < MESSAGE_COUNT; message++)
        EXPECT(message == MSG_ASK ||
               strcmp(text(ENGLISH, (Message)message), text(CHINESE, (Message)message)) != 0);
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
    RUN(both_languages_take_the_same_arguments);
    RUN(every_message_is_translated);
    RUN(an_echo_is_short_and_harmless);
    RUN(rounding_never_makes_a_chance_certain);
}
