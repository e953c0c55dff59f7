/* Part of the checker: text and files. */
#include "checker.h"

/* Ends the checker with a message, which has one %s for the path. */
static void give_up(const Checker *checker, const char *english, const char *path)
{
    char shown[STRING_SIZE] = "";
    add(shown, "%s", path);
    make_printable(shown);
    fflush(stdout);
    fprintf(stderr, "checker: ");
    fprintf(stderr, translate(checker, english), shown);
    fprintf(stderr, "\n");
    exit(2);
}

/* The file is written only at the end. So if it is missing, Ctrl+C has stopped this. */
static int keep_start_of_input(const char *path)
{
    static char text[FILE_SIZE];
    const size_t bytes = fread(text, 1, FILE_SIZE, stdin);
    FILE *file = fopen(path, "wb");
    if (file == NULL)
        return 2;
    fwrite(text, 1, bytes, file);
    return fclose(file) == 0 ? 0 : 2;
}

/* Like printf, but it adds to the end of `text`, which has room for STRING_SIZE bytes. */
static void add(char *text, const char *format, ...)
{
    const size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, STRING_SIZE - length, format, arguments);
    va_end(arguments);
    text[STRING_SIZE - 1] = '\0'; /* an old Windows library leaves this out when the text is full */
}

static bool has_file(const char *folder, const char *name)
{
    static char text[FILE_SIZE + 1];
    return read_bytes(folder, name, "", text) >= 0;
}

/* Reads the start of a file. Returns how many bytes it read, or -1 if there is no such file. */
static long read_bytes(const char *folder, const char *name, const char *ending, char *text)
{
    char path[STRING_SIZE] = "";
    add(path, "%s%s%s", folder, name, ending);
    text[0] = '\0';
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return -1;
    const size_t bytes = fread(text, 1, FILE_SIZE, file);
    fclose(file);
    text[bytes] = '\0';
    return (long)bytes;
}

/* Leaves one kind of line end and one kind of space, and ? for each byte that cannot be shown. */
static void make_plain(char *text, long bytes)
{
    long i;
    for (i = 0; i < bytes; i++) {
        if (text[i] == '\r')
            text[i] = '\n';
        else if (text[i] == '\t')
            text[i] = ' ';
        else if (text[i] != '\n' && !isprint((unsigned char)text[i]))
            text[i] = '?';
    }
}

static long read_file(const char *folder, const char *name, const char *ending, char *text)
{
    const long bytes = read_bytes(folder, name, ending, text);
    make_plain(text, bytes);
    return bytes;
}

/* Copies the next line that is not blank. Returns the rest of the text, or NULL if it had ended. */
static const char *next_line(const char *text, Line *line)
{
    line->text[0] = line->symbols[0] = '\0';
    while (text != NULL && text[0] != '\0') {
        int length = 0;
        int symbols = 0;
        for (; *text != '\0' && *text != '\n'; text++) {
            if (length < STRING_SIZE - 1)
                line->text[length++] = *text;
            if (*text != ' ' && symbols < STRING_SIZE - 1)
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

static void make_printable(char *text)
{
    for (; *text != '\0'; text++)
        if (!isprint((unsigned char)*text))
            *text = '?';
}

/* Adds a line to one of the files from which check.sh and mark.sh make their CSV. */
static void write_for_script(const Checker *checker, const char *name, const char *line)
{
    char path[STRING_SIZE] = "";
    if (!checker->after_script)
        return;
    add(path, "%s%s", checker->folder, name);
    FILE *file = fopen(path, "ab");
    if (file == NULL || fprintf(file, "%s\n", line) < 0 || fclose(file) != 0)
        give_up(checker, "cannot write the file %s", name);
}
