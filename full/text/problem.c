#include "problem.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fail(Problem *problem, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    vsnprintf(problem->cause, sizeof problem->cause, translate(problem->language, message),
              arguments);
    va_end(arguments);
    return false;
}

bool fail_on(Problem *problem, const char *message, const char *word)
{
    const Echo shown = echo(word);
    return fail(problem, message, shown.text);
}

bool fail_to_write(Problem *problem, const char *path, const char *why)
{
    const Echo name = echo(path);
    return fail(problem, "cannot write \"%s\": %s", name.text, why);
}

/* strerror() speaks only English here, and not the same English in every C library. */
const char *error_text(Language language, int error_number)
{
    switch (error_number) {
    case ENOENT:
        return translate(language, "no such file or folder");
    case EISDIR:
        return translate(language, "it is a folder");
    case EACCES:
        return translate(language, "permission denied");
    case ENOSPC:
        return translate(language, "the disk is full");
    default:
        return strerror(error_number);
    }
}

/* How many bytes the UTF-8 character here takes; 1 if the bytes are not one. */
int character_length(const char *bytes)
{
    const unsigned char *at = (const unsigned char *)bytes;
    if (at[0] < 0xC2 || at[0] > 0xF4)
        return 1;
    const int length = 2 + (at[0] >= 0xE0) + (at[0] >= 0xF0);
    for (int i = 1; i < length; i++)
        if (at[i] < 0x80 || at[i] > 0xBF)
            return 1;
    const bool too_small = (at[0] == 0xE0 && at[1] < 0xA0) || (at[0] == 0xF0 && at[1] < 0x90);
    const bool too_large = (at[0] == 0xED && at[1] > 0x9F) || (at[0] == 0xF4 && at[1] > 0x8F);
    return too_small || too_large ? 1 : length;
}

static bool is_printable(const char *bytes, int length)
{
    const unsigned char *at = (const unsigned char *)bytes;
    if (length == 1)
        return at[0] >= ' ' && at[0] <= '~';
    if (at[0] == 0xE2 && at[1] == 0x80)
        return at[2] < 0xA8 || at[2] > 0xAE; /* these break lines or turn text round */
    return at[0] != 0xC2 || at[1] >= 0xA0;   /* the second set of control characters */
}

Echo echo(const char *outside)
{
    Echo shown = {""};
    size_t used = 0;
    while (*outside != '\0' && used + sizeof "1234..." <= sizeof shown.text) {
        const int length = character_length(outside);
        if (is_printable(outside, length)) {
            memcpy(&shown.text[used], outside, (size_t)length);
            used += (size_t)length;
        } else {
            shown.text[used++] = '?';
        }
        outside += length;
    }
    if (*outside != '\0')
        memcpy(&shown.text[used], "...", 3);
    return shown;
}

/* To the player, as a sentence. */
void say_problem(const Problem *problem)
{
    putchar(toupper((unsigned char)problem->cause[0]));
    printf("%s%s\n", &problem->cause[1], problem->language == CHINESE ? "。" : ".");
}

/* To standard error. */
void complain(const Problem *problem)
{
    fflush(stdout);
    fprintf(stderr, "minesweeper: %s\n", problem->cause);
}

bool fail_with_errno(Problem *problem, const char *path)
{
    return fail_to_write(problem, path, error_text(problem->language, errno));
}
