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

void say(Language language, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    vprintf(translate(language, message), arguments);
    va_end(arguments);
}
