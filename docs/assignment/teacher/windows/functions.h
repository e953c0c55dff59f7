/* For mark.sh. Stand-ins for the functions that a Windows compiler has and others lack.
 * This file is read before each source. It also stands in for <conio.h>. */
#ifndef STAND_IN_FUNCTIONS_H
#define STAND_IN_FUNCTIONS_H

#include <stdarg.h>
#include <stdio.h>

/* "Press any key": a key is always pressed at once. */
#define getch() stand_in_key()
#define _getch() stand_in_key()
#define getche() stand_in_key()
#define _getche() stand_in_key()

#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define scanf_s(...) stand_in_scanf(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) stand_in_scanf(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) stand_in_scanf(NULL, text, __VA_ARGS__)

static inline int stand_in_key(void)
{
    return '\r';
}

/* Moves from the % of a conversion, such as %9d or %[%a-z], to its last character. */
static inline const char *stand_in_end_of_conversion(const char *format)
{
    format++;
    while (*format == '*' || *format == 'h' || *format == 'l' || (*format >= '0' && *format <= '9'))
        format++;
    if (*format == '[')
        while (format[1] != '\0' && *format != ']')
            format++;
    return format;
}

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
        at = stand_in_end_of_conversion(at);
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

#endif
