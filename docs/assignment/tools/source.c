/* Part of the checker: explains a source that does not compile. */
#include "checker.h"

/* Returns the first line with a character that is not ASCII, or 0. Comments and text in quotes are
 * skipped, because Chinese is allowed there. */
static int find_line_not_ascii(FILE *source)
{
    int line = 1;
    int before = 0;
    int waiting_for = 0; /* what ends the part that is being skipped: a quote, '\n' or '/' */
    int c;
    while ((c = getc(source)) != EOF) {
        if (waiting_for == 0 && c > 127)
            return line;
        if (c == '\n')
            line++;
        if (waiting_for == 0 && before == '/' && (c == '*' || c == '/')) {
            waiting_for = c == '*' ? '/' : '\n';
            c = 0; /* this character cannot also help to end the comment */
        } else if (waiting_for == 0 && (c == '"' || c == '\'')) {
            waiting_for = c;
        } else if (before == '\\' && waiting_for != '/') {
            c = 0; /* the second character of \" or \\ means nothing */
        } else if (c == waiting_for && (c != '/' || before == '*')) {
            waiting_for = 0;
            c = 0;
        }
        before = c;
    }
    return 0;
}

/* If the characters of a source keep it from compiling, says so in `text` and returns true. */
static bool describe_bad_source(const Checker *checker, const char *path, char *text)
{
    char name[STRING_SIZE];
    char start[3] = {' ', ' ', ' '};
    FILE *source = fopen(path, "rb");
    if (source == NULL)
        return false;
    name_of_file(path, name);
    const bool has_start = fread(start, 1, 3, source) == 3;
    if (!has_start || memcmp(start, "\xEF\xBB\xBF", 3) != 0) /* UTF-8 may begin with these bytes */
        rewind(source);
    const int line = find_line_not_ascii(source);
    fclose(source);

    if (memcmp(start, "\xFF\xFE", 2) == 0 || memcmp(start, "\xFE\xFF", 2) == 0 ||
        memchr(start, '\0', 2) != NULL)
        add(text, translate(checker, "%s is saved as UTF-16. Save it again as UTF-8."), name);
    else if (line > 0)
        add(text,
            translate(checker, "Line %d of %s has full-width punctuation, a no-break space or "
                               "another character that is not ASCII. Type that line again in "
                               "English input mode."),
            line, name);
    return text[0] != '\0';
}

static bool is_error_line(const char *line)
{
    return strstr(line, "error: ") || strstr(line, "undefined reference") ||
           strstr(line, "multiple definition") || strstr(line, "duplicate symbol");
}

static void report_compiler_error(const Checker *checker)
{
    static char messages[FILE_SIZE + 1];
    static Line first;
    char cause[STRING_SIZE] = "";
    char note[STRING_SIZE] = "";
    int i;
    read_file(checker->folder, "compiler-errors.txt", "", messages);
    const char *rest = next_line(messages, &first);
    while (rest != NULL && !is_error_line(first.text))
        rest = next_line(rest, &first);
    if (rest == NULL)
        next_line(messages, &first);

    for (i = 0; i < checker->source_count && cause[0] == '\0'; i++)
        describe_bad_source(checker, checker->sources[i], cause);
    if (strstr(messages, "multiple definition of `main'") || strstr(first.text, "symbol '_main'"))
        add(cause, "%s",
            translate(checker, "More than one file has a main(). Keep only the one to be marked."));

    say(checker, "Your program does not compile. Fix the first error first.");
    show(checker, "The compiler said:", messages);
    if (cause[0] != '\0')
        printf("\n%s\n", cause);
    add(note, translate(checker, "it does not compile: %.300s"),
        cause[0] != '\0' ? cause : first.text);
    write_for_script(checker, "note.txt", note);
}
