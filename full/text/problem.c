/* Writing and printing error messages. Text from the user is made safe to show first. */
#include "problem.h"

#include "encoding.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <string.h>

Echo echo(const char *word)
{
    Echo shown = {""};
    make_printable(shown.text, 48, word);
    return shown;
}

Echo echo_name(const char *path)
{
    Echo shown = {""};
    make_printable(shown.text, sizeof shown.text, path);
    return shown;
}

void write_name(FILE *stream, const char *path)
{
    char name[MAX_NAME];
    make_printable(name, sizeof name, path);
    fputs(name, stream);
}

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

/* strerror() gives only English, and its words differ between C libraries. So the common errors
 * have their own messages. These names are not part of ISO C, and so they may be missing. */
static const char *error_text(int error_number)
{
#if defined ENOENT && defined EISDIR && defined EACCES && defined ENOSPC
    if (error_number == ENOENT)
        return MESSAGE("no such file or folder");
    if (error_number == EISDIR)
        return MESSAGE("it is a folder");
    if (error_number == EACCES)
        return MESSAGE("permission denied");
    if (error_number == ENOSPC)
        return MESSAGE("the disk is full");
#endif
    return strerror(error_number);
}

bool fail_to_read(Problem *problem)
{
    return fail(problem, "cannot read the file: %s",
                translate(problem->language, error_text(errno)));
}

bool fail_with_errno(Problem *problem, const char *path)
{
    return fail_to_write(problem, path, error_text(errno));
}

/* A shell expands ~ and removes quotes, so people may expect that here too. */
const char *file_name_advice(Language language, const char *path)
{
    if (path[0] == '~')
        return translate(language,
                         "; ~ does not mean your home folder here, so write the full path");
    if (path[0] == '"' || path[0] == '\'')
        return translate(language, "; the quotes are part of the name");
    return "";
}

bool fail_to_write(Problem *problem, const char *path, const char *why)
{
    const Echo name = echo_name(path);
    return fail(problem, "cannot write \"%s\": %s%s", name.text, translate(problem->language, why),
                file_name_advice(problem->language, path));
}

Phrase as_sentence(Language language, Phrase text)
{
    return phrase(language, "%c%s.", toupper((unsigned char)text.text[0]), &text.text[1]);
}

Phrase cause_of(const Problem *problem)
{
    return phrase(problem->language, "%s", problem->cause);
}

Phrase with_line_number(Language language, const LineNote *note)
{
    if (note->line == 0 || !has_note(note))
        return note->what;
    return phrase(language, "line %ld: %s", note->line, note->what.text);
}

void print_error(const Problem *problem)
{
    print_remark(cause_of(problem));
}

void print_remark(Phrase remark)
{
    print_file_error("minesweeper", 0, remark);
}

void print_file_error(const char *path, long line, Phrase error)
{
    fflush(stdout);
    write_name(stderr, path);
    if (line > 0)
        fprintf(stderr, ":%ld", line);
    fprintf(stderr, ": %s\n", error.text);
}

void print_file_note(Language language, const char *path, long line, Phrase note)
{
    print_file_error(path, line, phrase(language, "note: %s", note.text));
}
