/* Messages are written in English, in the code that prints them. chinese.c has their translations.
 * A message that has no translation is printed in English. */
#ifndef TEXT_LANGUAGE_H
#define TEXT_LANGUAGE_H

typedef enum { ENGLISH, CHINESE } Language;

/* Marks a message that is translated somewhere else, so that the tests can find it. */
#define MESSAGE(english) english

/* Asks the compiler to check a function's arguments against its message, as it does for printf. */
#ifdef __GNUC__
#define PRINTF_LIKE(message_at) __attribute__((format(printf, message_at, (message_at) + 1)))
#else
#define PRINTF_LIKE(message_at)
#endif

const char *translate(Language language, const char *english);

/* A translated message with its values filled in, to be shown later. */
typedef struct {
    char text[600];
} Phrase;

/* Use phrase(language, message, ...) as a function that returns a Phrase. It is a macro because tcc
 * passes wrong arguments to a function that has "..." and also returns a struct. */
#define phrase(language, ...) (*fill_phrase(language, &(Phrase){""}, __VA_ARGS__))
Phrase *fill_phrase(Language language, Phrase *made, const char *message, ...) PRINTF_LIKE(3);

/* Translates and prints a message. A screen of the game uses tell() instead. */
void say(Language language, const char *message, ...) PRINTF_LIKE(2);

#endif
