/* Saying a message in the player's language. */
#include "language.h"

#include "chinese.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *translate(Language language, const char *english)
{
    if (language == CHINESE)
        for (int i = 0; translations[i].english != NULL; i++)
            if (strcmp(english, translations[i].english) == 0)
                return translations[i].chinese;
    return english;
}

Phrase *fill_phrase(Language language, Phrase *made, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    vsnprintf(made->text, sizeof made->text, translate(language, message), arguments);
    va_end(arguments);
    return made;
}

void say(Language language, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    vprintf(translate(language, message), arguments);
    va_end(arguments);
}
