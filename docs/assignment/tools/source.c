/* Part of the checker: explains a source that does not compile. */
#include "checker.h"

/* Does the text begin with full-width punctuation or a special space? Chinese letters are neither,
 * and new compilers accept them in a name. */
static bool is_wide_punctuation(const char *text)
{
    const char *starts[] = {
        "\xEF\xBC", "\xEF\xBD", "\xE3\x80", "\xE2\x80", "\xC2\xA0", /* in UTF-8 */
        "\xA1",     "\xA3",     "\xA0"                              /* in GBK and Latin-1 */
    };
    size_t i;
    for (i = 0; i < sizeof starts / sizeof starts[0]; i++)
        if (starts_with(text, starts[i]))
            return true;
    return false;
}

/* Looks for wide punctuation outside comments and quotes. `in_comment` goes on to the next line. */
static bool has_wide_punctuation(const char *line, bool *in_comment)
{
    char quote = '\0';
    while (*line != '\0') {
        int length = 1;
        if (*in_comment) {
            *in_comment = !starts_with(line, "*/");
            length = *in_comment ? 1 : 2;
        } else if (quote != '\0') {
            length = *line == '\\' ? 2 : 1;
            if (*line == quote)
                quote = '\0';
        } else if (starts_with(line, "//")) {
            return false;
        } else if (starts_with(line, "/*")) {
            *in_comment = true;
            length = 2;
        } else if (*line == '"' || *line == '\'') {
            quote = *line;
        } else if (is_wide_punctuation(line)) {
            return true;
        } else if ((unsigned char)*line > 127) {
            length = utf8_length(line) > 0 ? utf8_length(line) : 2; /* GBK has two bytes */
        }
        line += line[1] == '\0' ? 1 : length;
    }
    return false;
}

/* Returns how deep the next line is inside "#if 0", given how deep this line is. */
static int next_depth(const char *symbols, int depth)
{
    if (starts_with(symbols, depth == 0 ? "#if0" : "#if"))
        return depth + 1;
    if (depth > 0 && starts_with(symbols, "#endif"))
        return depth - 1;
    if (depth == 1 && starts_with(symbols, "#el")) /* #else or #elif */
        return 0;
    return depth;
}

/* Returns the number of the first line that has wide punctuation in its code, or 0. */
static long find_wide_punctuation(FILE *source, long last_line)
{
    static char text[STRING_SIZE];
    static Line line;
    bool in_comment = false;
    int depth = 0;
    long number;
    for (number = 1; number <= last_line && fgets(text, STRING_SIZE, source) != NULL; number++) {
        next_line(text, &line);
        if (!in_comment)
            depth = next_depth(line.symbols, depth);
        if (depth == 0 && !starts_with(line.symbols, "#pragma") &&
            has_wide_punctuation(line.text, &in_comment))
            return number;
    }
    return 0;
}

/* If the characters up to `last_line` keep a source from compiling, says so in `text`. */
bool describe_bad_source(const Setup *setup, const char *folder, const char *name, long last_line,
                         char *text)
{
    char path[STRING_SIZE] = "";
    char shown[STRING_SIZE];
    add(path, "%s%s", folder, name);
    FILE *source = fopen(path, "rb");
    if (source == NULL)
        return false;
    const int first = getc(source);
    const int second = getc(source);
    rewind(source);
    const long line = find_wide_punctuation(source, last_line);
    fclose(source);

    printable(setup, name, PATH_SIZE, shown);
    if (first == 0xFF || first == 0xFE || first == 0 || second == 0)
        add(text, translate(setup, "%s is saved as UTF-16. Save it again as UTF-8."), shown);
    else if (line > 0)
        add(text,
            translate(setup, "Line %ld of %s has full-width punctuation or a no-break space. "
                             "Type that line again in English input mode."),
            line, shown);
    return text[0] != '\0';
}

static bool is_error_line(const char *line)
{
    return strstr(line, "error: ") || strstr(line, "undefined reference") ||
           strstr(line, "multiple definition") || strstr(line, "duplicate symbol") ||
           strstr(line, "referenced from"); /* Apple's linker names what is missing on that line */
}

/* An error begins with its place, as in "mine.c:12:5: error". Looks for a cause at or above it.
 * Only clang's error about UTF-16 has no place. It says: detected in 'mine.c' */
static void find_cause(const Setup *setup, const char *error, char *cause)
{
    const char *before_name = "mark detected in '";
    const char *found = strstr(error, before_name);
    const char *start = found != NULL ? found + strlen(before_name) : error;
    const char *end = found != NULL ? strrchr(start, '\'') : strchr(start, ':');
    char name[STRING_SIZE] = "";
    if (end == NULL)
        return;
    add(name, "%.*s", (int)(end - start), start);
    describe_bad_source(setup, setup->source_folder, name, strtol(end + 1, NULL, 10), cause);
}

/* Prints the report, and puts its short form in `note`. */
void report_compiler_error(const Setup *setup, const char *messages, char *note)
{
    static Line first;
    char cause[STRING_SIZE] = "";
    const char *rest = next_line(messages, &first);
    while (rest != NULL && !is_error_line(first.text))
        rest = next_line(rest, &first);
    if (rest == NULL)
        next_line(messages, &first);
    find_cause(setup, first.text, cause);

    say(setup, "Your program does not compile. Fix the first error first.");
    print_text(setup, "The compiler said:", messages);
    if (cause[0] != '\0')
        printf("\n%s\n", cause);
    else
        printable(setup, first.text, 300, cause);
    add(note, translate(setup, "it does not compile: %s"), cause);
}
