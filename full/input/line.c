/* Taking the next line from a stream, whatever its line end and its length. */
#include "line.h"

#include <string.h>

enum { CONTROL_Z = 26 };

void input_start(Input *input, FILE *stream)
{
    input->stream = stream;
    input->encoding = BYTES;
    input->line_end = '\n';
    input->number = 0;
    input->length = 0;
}

/* It counts each character that it reads, so that a NUL cannot hide the rest of a line. */
static void read_characters(Input *input)
{
    const bool wide = input->encoding != BYTES;
    input->line_end = 0;
    while (input->length <= MAX_LINE && input->line_end == 0) {
        const long code = wide ? read_utf16(input->stream, input->encoding) : getc(input->stream);
        if (code == '\n' || code == '\r' || code == EOF)
            input->line_end = (int)code;
        else if (wide)
            input->length += write_utf8(&input->text[input->length], code);
        else
            input->text[input->length++] = (char)code;
    }
}

/* Some files begin with a byte order mark, and DOS ended files with Ctrl-Z. Files may be joined
 * together, so these marks are removed from every line. */
static void drop_file_marks(Input *input)
{
    const int mark = order_mark_length(input->text);
    if (input->length > MAX_LINE)
        return;
    input->length -= mark;
    if (mark > 0)
        memmove(input->text, &input->text[mark], (size_t)input->length + 1);
    if (input->length > 0 && input->text[input->length - 1] == CONTROL_Z)
        input->text[--input->length] = '\0';
}

static void read_to_line_end(Input *input)
{
    int kept = EOF;
    input->length = 0;
    if (input->number == 0 && input->encoding == BYTES)
        input->encoding = read_order_mark(input->stream, &kept);
    if (kept != EOF)
        input->text[input->length++] = (char)kept;
    read_characters(input);
    input->text[input->length] = '\0';
    drop_file_marks(input);
}

bool input_line(Input *input)
{
    while (input->line_end == 0) /* skip the rest of a line that was too long */
        read_to_line_end(input);
    if (input->line_end == EOF)
        return false;
    const bool after_cr = input->line_end == '\r';
    read_to_line_end(input);
    if (after_cr && input->length == 0 && input->line_end == '\n') /* CR LF is one line end */
        read_to_line_end(input);
    if (input->length == 0 && input->line_end == EOF)
        return false;
    input->number++;
    return true;
}

bool input_file_line(Input *input)
{
    return input->line_end != 0 && input_line(input);
}

void input_set_text(Input *input, const char *text)
{
    snprintf(input->text, MAX_LINE + 1, "%s", text);
    input->length = (int)strlen(input->text);
}

bool input_piece(Input *input)
{
    if (input->line_end != 0)
        return input_line(input);
    read_to_line_end(input);
    return true;
}

bool input_has_no_nul(const Input *input, Problem *problem)
{
    return strlen(input->text) == (size_t)input->length ||
           fail(problem, "the line has a NUL byte, so it is not plain text");
}

bool input_is_text(const Input *input, Problem *problem)
{
    if (input->length > MAX_LINE)
        return fail(problem, "the line is longer than %d bytes", MAX_LINE);
    return input_has_no_nul(input, problem);
}

FILE *input_open(const char *path, Problem *problem)
{
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (stream == NULL)
        fail_to_read(problem);
    return stream;
}

void input_close(FILE *stream)
{
    if (stream != stdin)
        fclose(stream);
}
