/* Messages stand in the code where they are said, in English. chinese.c has their translations, and
 * a message that has none is said in English. */
#ifndef TEXT_LANGUAGE_H
#define TEXT_LANGUAGE_H

typedef enum { ENGLISH, CHINESE } Language;

/* Marks a message that is translated somewhere else, so that the tests can find it. */
#define MESSAGE(english) english

/* Asks the compiler to check a function's arguments against its message, as it does for printf. */
#ifdef __GNUC__
#define PRINTF_LIKE __attribute__((format(printf, 2, 3)))
#else
#define PRINTF_LIKE
#endif

const char *translate(Language language, const char *english);

/* Like all that prints part of a screen, it returns how many lines it has ended. */
int say(Language language, const char *message, ...) PRINTF_LIKE;

#endif
