/* The messages in the sources against the table of translations. The sources are those that
 * full/all.c names, under the folder in $TOP. */
#include "unit.h"

#include "../../full/text/chinese.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SOURCE = 100000, MAX_MESSAGE = 4000, MAX_ENTRIES = 1000 };

static bool used[MAX_ENTRIES];

static bool read_source(const char *name, char *text)
{
    char path[4200];
    const char *top = getenv("TOP");
    snprintf(path, sizeof path, "%s/full/%s", top != NULL ? top : ".", name);
    FILE *stream = fopen(path, "rb");
    if (stream == NULL)
        return false;
    text[fread(text, 1, MAX_SOURCE - 1, stream)] = '\0';
    return fclose(stream) == 0;
}

/* Joins the string literals that stand side by side at `at`, and returns the place after them. */
static const char *read_literals(const char *at, char *message)
{
    for (; *at == '"'; at += 1 + strspn(at + 1, " \n")) {
        for (at++; *at != '"'; at++) {
            const bool escaped = *at == '\\';
            at += escaped;
            *message++ = (char)(escaped && *at == 'n' ? '\n' : *at);
        }
    }
    *message = '\0';
    return at;
}

/* A message such as "%d %s" needs no translation. */
static bool has_words(const char *message)
{
    for (const char *at = message; *at != '\0'; at++) {
        if (*at == '%')
            at += 1 + strspn(at + 1, "0123456789l");
        else if (isalpha((unsigned char)*at))
            return true;
    }
    return false;
}

static void look_up(const char *message)
{
    bool found = !has_words(message);
    for (int i = 0; translations[i].english != NULL; i++)
        if (strcmp(message, translations[i].english) == 0)
            found = used[i] = true;
    expect(found, message, "no Chinese for", 0);
}

/* `at` is just inside a call's bracket. Looks up the literals in one of its arguments. */
static void look_up_argument(const char *at, int argument)
{
    for (int depth = 0; depth >= 0 && *at != '\0';) {
        if (*at == '"') {
            char message[MAX_MESSAGE];
            at = read_literals(at, message);
            if (depth == 0 && argument == 0)
                look_up(message);
            continue;
        }
        depth += (*at == '(') - (*at == ')');
        argument -= *at == ',' && depth == 0;
        at++;
    }
}

static void every_message_has_an_entry_and_every_entry_a_message(void)
{
    static const char *const calls[] = {"MESSAGE(", "say(",     "tell(",      "add_reason(",
                                        "fail(",    "fail_on(", "translate(", "phrase("};
    static char all[MAX_SOURCE];
    static char text[MAX_SOURCE];
    EXPECT(read_source("all.c", all));
    for (const char *line = strstr(all, "#include"); line; line = strstr(line + 1, "#include")) {
        char name[100] = "";
        EXPECT_THAT(sscanf(line, "#include \"%99[^\"]", name), ==, 1);
        EXPECT(read_source(name, text));
        for (size_t i = 0; i < sizeof calls / sizeof calls[0]; i++)
            for (const char *at = strstr(text, calls[i]); at; at = strstr(at + 1, calls[i]))
                if (at[-1] != '_')
                    look_up_argument(at + strlen(calls[i]), i == 0 ? 0 : 1);
    }
    for (int i = 0; translations[i].english != NULL; i++)
        expect(used[i], translations[i].english, "nothing says", 0);
}

static void list_conversions(const char *at, char *kinds)
{
    while ((at = strchr(at, '%')) != NULL) {
        at += 1 + strspn(at + 1, "0123456789");
        if (*at != '%')
            strncat(kinds, at, *at == 'l' ? 2 : 1);
        at++;
    }
}

/* The compiler checks only the English against the arguments. */
static void both_languages_take_the_same_arguments(void)
{
    for (const Translation *entry = translations; entry->english != NULL; entry++) {
        char english[40] = "";
        char chinese[40] = "";
        list_conversions(entry->english, english);
        list_conversions(entry->chinese, chinese);
        expect(strcmp(english, chinese) == 0, entry->english, "other conversions in", 0);
        expect(strcmp(entry->english, entry->chinese) != 0, entry->english, "not translated", 0);
    }
}

static void a_message_without_an_entry_is_said_in_english(void)
{
    EXPECT_TEXT(translate(CHINESE, "something new"), "something new");
}

void message_tests(void)
{
    RUN(every_message_has_an_entry_and_every_entry_a_message);
    RUN(both_languages_take_the_same_arguments);
    RUN(a_message_without_an_entry_is_said_in_english);
}
