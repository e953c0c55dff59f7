/* For mark.sh. Stand-ins for the functions that a Windows compiler has and others lack.
 * The macros in small letters are the list of them. stand-ins.sh turns off all that a program does
 * not lack. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define getch stand_in_key
#define _getch stand_in_key
#define getche stand_in_key
#define _getche stand_in_key
#define _kbhit stand_in_has_key
#define kbhit stand_in_has_key

#define gets_s stand_in_gets
#define strcpy_s stand_in_strcpy
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s stand_in_sprintf
#define vprintf_s vprintf
#define vfprintf_s vfprintf
#define vsprintf_s vsnprintf
#define scanf_s(...) stand_in_scanf(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) stand_in_scanf(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) stand_in_scanf(NULL, text, __VA_ARGS__)

#define itoa stand_in_itoa
#define _itoa stand_in_itoa
#ifdef __cplusplus
#include <cstddef> /* the first C++ header removes the macros min and max */
#endif
#define min stand_in_min
#define max stand_in_max

/* This turns "void main()" into "void stand_in_unused(); int main()". */
#define main(...)      \
    stand_in_unused(); \
    int main(__VA_ARGS__)

static inline int stand_in_has_key(void)
{
    return 1;
}

#ifdef STAND_IN_FOR_PLAYING
/* In part two the teacher types a key, and then Enter. That Enter is no key, but one alone is. */
static inline int stand_in_key(void)
{
    fflush(stdout);
    const int key = getchar();
    if (key == '\n')
        return '\r';
    const int next = getchar();
    if (next != '\n')
        ungetc(next, stdin);
    return key;
}
#else
/* "Press any key": a key is always pressed at once. */
static inline int stand_in_key(void)
{
    return '\r';
}
#endif

static inline char *stand_in_gets(char *line, size_t size)
{
    line[0] = '\0';
    if (fgets(line, (int)size, stdin) == NULL)
        return NULL;
    if (strchr(line, '\n') == NULL) /* a line that just fits: gets_s reads its end too */
        (void)getchar();
    line[strcspn(line, "\n")] = '\0';
    return line;
}

static inline int stand_in_strcpy(char *to, size_t size, const char *from)
{
    return snprintf(to, size, "%s", from) < 0;
}

/* Only base 10 has a minus sign. */
static inline char *stand_in_itoa(int number, char *text, int base)
{
    int length = 1;
    unsigned rest;
    if (base == 10 && sprintf(text, "%d", number) > 0)
        return text;
    for (rest = (unsigned)number; rest >= (unsigned)base; rest /= (unsigned)base)
        length++;
    text[length] = '\0';
    for (rest = (unsigned)number; length > 0; rest /= (unsigned)base)
        text[--length] = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % (unsigned)base];
    return text;
}

#ifndef __cplusplus
#define stand_in_sprintf snprintf
#define stand_in_min(a, b) ((a) < (b) ? (a) : (b))
#define stand_in_max(a, b) ((a) > (b) ? (a) : (b))
#else
template <typename A, typename B> __decltype(A() + B()) stand_in_min(A a, B b)
{
    return a < b ? a : b;
}

template <typename A, typename B> __decltype(A() + B()) stand_in_max(A a, B b)
{
    return a > b ? a : b;
}

/* In C++, the size may be left out for an array. */
template <size_t SIZE> char *stand_in_gets(char (&line)[SIZE])
{
    return stand_in_gets(line, SIZE);
}

template <size_t SIZE> int stand_in_strcpy(char (&to)[SIZE], const char *from)
{
    return stand_in_strcpy(to, SIZE, from);
}

template <typename... Values>
int stand_in_sprintf(char *to, size_t size, const char *format, Values... values)
{
    return snprintf(to, size, format, values...);
}

template <size_t SIZE, typename... Values>
int stand_in_sprintf(char (&to)[SIZE], const char *format, Values... values)
{
    return snprintf(to, SIZE, format, values...);
}
#endif

/* scanf_s takes a size after each pointer for %c, %s or %[. This drops the sizes. */
static inline int stand_in_scanf(FILE *file, const char *text, const char *format, ...)
{
    void *to[8] = {NULL};
    int count = 0;
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = format; *at != '\0' && count < 8; at++) {
        if (*at != '%')
            continue;
        const int stores = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*hl0123456789"); /* to the last character of %9d ... */
        if (*at == '[')
            at += strcspn(at, "]"); /* ... or of %[%a-z] */
        if (*at == '\0')
            break;
        if (stores)
            to[count++] = va_arg(arguments, void *);
        if (stores && (*at == 'c' || *at == 's' || *at == ']'))
            (void)va_arg(arguments, unsigned);
    }
    va_end(arguments);
    if (text != NULL)
        return sscanf(text, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
    return fscanf(file, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}
