/* Taking the next line from a stream with scanf, whatever its line end and its length. */
#include "line.h"

void input_start(Input *input, FILE *stream)
{
    input->stream = stream;
    input->encoding = BYTES;
    input->line_end = '\n';
    input->number = 0;
    input->length = 0;
}

/* Windows PowerShell writes UTF-16, and marks it with the bytes FF FE. */
static void find_encoding(Input *input)
{
    const int first = getc(input->stream);
    if (first != 0xFF && first != 0xFE) {
        ungetc(first, input->stream);
        return;
    }
    const int second = getc(input->stream);
    if (first + second == 0xFF + 0xFE) {
        input->encoding = first == 0xFF ? UTF16_LITTLE : UTF16_BIG;
        return;
    }
    ungetc(second, input->stream); /* only one byte can be put back, so the line keeps the other */
    input->text[input->length++] = (char)first;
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

static long read_unit(const Input *input)
{
    const int first = getc(input->stream);
    const int second = getc(input->stream);
    if (second == EOF)
        return first == EOF ? EOF : 0xFFFD; /* half a character must not pass for none */
    return input->encoding == UTF16_LITTLE ? first + 256L * second : 256L * first + second;
}

/* Adds a character as UTF-8: a first byte that says how many follow, then six bits in each. */
static void add_character(Input *input, long code)
{
    static const int first_byte[] = {0x00, 0xC0, 0xE0, 0xF0};
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    input->text[input->length++] = (char)(first_byte[more] | (code >> (6 * more)));
    for (int i = more - 1; i >= 0; i--)
        input->text[input->length++] = (char)(0x80 | ((code >> (6 * i)) & 0x3F));
}

static void read_utf16(Input *input)
{
    long high = 0; /* the first half of a character that takes two units */
    input->line_end = 0;
    while (input->length <= MAX_LINE) {
        const long unit = read_unit(input);
        if (unit == '\n' || unit == '\r' || unit == EOF) {
            input->line_end = (int)unit;
            return;
        }
        if (unit >= 0xD800 && unit < 0xDC00) {
            high = unit;
            continue;
        }
        const bool low = high != 0 && unit >= 0xDC00 && unit < 0xE000;
        add_character(input, low ? 0x10000 + (high - 0xD800) * 0x400 + (unit - 0xDC00) : unit);
        high = 0;
    }
}

static void read_to_line_end(Input *input)
{
    input->length = 0;
    if (input->number == 0 && input->encoding == BYTES)
        find_encoding(input);
    if (input->encoding == BYTES)
        read_bytes(input);
    else
        read_utf16(input);
    input->text[input->length] = '\0';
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
