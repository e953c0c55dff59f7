/* Part of the checker: strings, lines and files. */
#include "checker.h"

#include <stdarg.h>

/* Like printf, but it adds to the end of `text`, which has room for STRING_SIZE bytes. */
void add(char *text, const char *format, ...)
{
    const size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, STRING_SIZE - length, format, arguments);
    va_end(arguments);
    text[STRING_SIZE - 1] = '\0'; /* an old Windows library leaves this out when the text is full */
}

bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool same_ignoring_case(const char *a, const char *b)
{
    for (; tolower((unsigned char)*a) == tolower((unsigned char)*b); a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

/* Returns the last part of a path, without its folders. */
const char *name_of_file(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && !(ON_WINDOWS && name[-1] == '\\'))
        name--;
    return name;
}

/* The folder is "", or it ends in a slash. */
void copy_folder_of(const char *path, char *folder)
{
    snprintf(folder, PATH_SIZE, "%.*s", (int)(name_of_file(path) - path), path);
}

bool has_file(const char *folder, const char *name)
{
    static char text[TEXT_SIZE];
    return read_as_plain_text(folder, name, "", text) >= 0;
}

/* Reads the start of a file. Each '\r' becomes '\n', each tab a space, and each '\0' the byte 1, so
 * that it does not end the text. Returns the number of bytes, or -1 if there is no such file. */
long read_as_plain_text(const char *folder, const char *name, const char *ending, char *text)
{
    char path[STRING_SIZE] = "";
    size_t i;
    add(path, "%s%s%s", folder, name, ending);
    text[0] = '\0';
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return -1;
    const size_t bytes = fread(text, 1, TEXT_SIZE - 1, file);
    fclose(file);
    for (i = 0; i < bytes; i++) {
        if (text[i] == '\r')
            text[i] = '\n';
        else if (text[i] == '\t')
            text[i] = ' ';
        else if (text[i] == '\0')
            text[i] = 1;
    }
    text[bytes] = '\0';
    return (long)bytes;
}

/* Copies the next line that is not blank. Returns the rest of the text, or NULL if it had ended. */
const char *next_line(const char *text, Line *line)
{
    line->text[0] = line->symbols[0] = '\0';
    while (text != NULL && text[0] != '\0') {
        int length = 0;
        int symbols = 0;
        for (; *text != '\0' && *text != '\n'; text++) {
            if (length < STRING_SIZE - 1)
                line->text[length++] = *text;
            if (*text != ' ' && *text != '\t' && symbols < STRING_SIZE - 1)
                line->symbols[symbols++] = *text;
        }
        while (length > 0 && line->text[length - 1] == ' ')
            length--;
        line->text[length] = line->symbols[symbols] = '\0';
        if (symbols > 0)
            return text;
        if (*text == '\n')
            text++;
    }
    return NULL;
}

void find_last_line(const char *text, Line *last)
{
    static Line line;
    next_line(NULL, last);
    while ((text = next_line(text, &line)) != NULL)
        *last = line;
}
