/* Taking the next line from a stream with scanf, whatever its line end and its length. */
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

/* %[^\r\n] takes everything up to the line end, but nothing at all from an empty line. The width
 * keeps it inside the array, and %n counts the bytes, which strlen() cannot do past a NUL. */
static void read_bytes(Input *input)
{
    int count = 0;
    if (fscanf(input->stream, "%16001[^\r\n]%n", &input->text[input->length], &count) == 1)
        input->length += count;
    input->line_end = count > MAX_LINE ? 0 : getc(input->stream);
}

static void read_wide(Input *input)
{
    input->line_end = 0;
    while (input->length <= MAX_LINE && input->line_end == 0) {
        const long code = read_utf16(input->stream, input->encoding);
        if (code == '\n' || code == '\r' || code == EOF)
            input->line_end = (int)code;
        else
            input->length += write_utf8(&input->text[input->length], code);
    }
}

/* A byte order mark begins some files, and DOS ended them with Ctrl-Z. Files get joined and added
 * to, so any line may have them. */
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
    if (input->encoding == BYTES)
        read_bytes(input);
    else
        read_wide(input);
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

bool input_is_text(const Input *input, Problem *problem)
{
    if (input->length > MAX_LINE)
        return fail(problem, "the line is longer than %d bytes", MAX_LINE);
    if (strlen(input->text) < (size_t)input->length)
        return fail(problem, "the line holds a NUL byte, so it is not text");
    return true;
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
