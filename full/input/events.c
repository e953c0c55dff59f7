/* Cutting a terminal's bytes into events. Most keys are one character. Everything else begins with
 * the byte ESC:
 *
 *     ESC                   and then a pause: the Esc key
 *     ESC x                 x with Alt
 *     ESC [ A, ESC O A      an arrow, or another special key
 *     ESC [ < 0 ; 7 ; 3 M   the mouse
 *     ESC [ 24 ; 80 R       the window's size
 *     ESC [ 200 ~           pasted text follows, up to ESC [ 201 ~ */
#include "events.h"

#include "../text/encoding.h"

#include <string.h>

/* An old terminal reports the mouse as ESC [ M and three more bytes. Those are not keys. */
enum { OLD_REPORT_LENGTH = 6 };

static bool is_sequence(const EventReader *reader)
{
    return reader->length >= 2 && reader->bytes[0] == ESCAPE_KEY &&
           (reader->bytes[1] == '[' || reader->bytes[1] == 'O');
}

/* A sequence has digits and signs, and ends with a letter or a ~. */
static bool is_event_complete(const EventReader *reader)
{
    const unsigned char *bytes = (const unsigned char *)reader->bytes;
    const int last = bytes[reader->length - 1];
    if (strncmp(reader->bytes, "\033[M", 3) == 0)
        return reader->length == OLD_REPORT_LENGTH;
    if (is_sequence(reader))
        return reader->length > 2 && (last < ' ' || last >= '@') && last != '[';
    if (bytes[0] == ESCAPE_KEY)
        return reader->length > 1 && reader->length - 1 == length_from_first_byte(bytes[1]);
    return reader->length == length_from_first_byte(bytes[0]);
}

/* Is this byte the start of the next event, although the present one is not complete? */
static bool begins_next_event(const EventReader *reader, int byte)
{
    const bool is_in_character =
        !is_sequence(reader) && (unsigned char)reader->bytes[reader->length - 1] >= 0x80;
    if (reader->was_escape_key) /* on a slow connection, the rest of a sequence may come late */
        return byte != '[';
    return byte == ESCAPE_KEY || (is_in_character && byte < 0x80);
}

/* Shift-F3 sends the same sequence as a window of one line. */
static bool read_window_size(Event *event)
{
    char end = '\0';
    return sscanf(event->key, "\033[%4d;%4d%c", &event->height, &event->width, &end) == 3 &&
           end == 'R' && event->height > 1 && event->width > 0;
}

/* Turns the bytes that have been gathered into an event, and begins the next one. */
static Event finish_event(EventReader *reader)
{
    Event event = {.kind = EVENT_NOTHING};
    memcpy(event.key, reader->bytes, (size_t)reader->length);
    const bool begins_with_escape = event.key[0] == ESCAPE_KEY;
    const bool has_alt = begins_with_escape && reader->length > 1 && !is_sequence(reader);
    if (strcmp(event.key, "\033[200~") == 0)
        reader->is_pasting = true;
    else if (strcmp(event.key, "\033[201~") == 0)
        reader->is_pasting = false;
    else if (read_window_size(&event))
        event.kind = EVENT_SIZE;
    else if (reader->is_pasting)
        event.kind = begins_with_escape ? EVENT_NOTHING : EVENT_PASTED;
    else if (mouse_read(event.key, &event.mouse))
        event.kind = EVENT_MOUSE;
    else if (!has_alt && !reader->was_escape_key)
        event.kind = EVENT_KEY;
    reader->length = 0;
    reader->was_escape_key = false;
    return event;
}

/* The bytes are kept during a pause, because the rest of them may still come. */
static Event pause_or_end(EventReader *reader)
{
    if (!reader->has_pauses || ferror(reader->stream))
        return (Event){.kind = EVENT_END};
    clearerr(reader->stream);
    if (reader->length != 1 || reader->bytes[0] != ESCAPE_KEY || reader->was_escape_key ||
        reader->is_pasting)
        return (Event){.kind = EVENT_PAUSE};
    reader->was_escape_key = true;
    return (Event){.kind = EVENT_KEY, .key = {ESCAPE_KEY}};
}

Event event_read(EventReader *reader)
{
    do {
        const int byte = getc(reader->stream);
        if (byte == EOF)
            return pause_or_end(reader);
        if (reader->length > 0 && begins_next_event(reader, byte)) {
            ungetc(byte, reader->stream);
            break;
        }
        if (reader->length == MAX_KEY) /* of a sequence that is too long, the middle is dropped */
            reader->length--;
        reader->bytes[reader->length++] = (char)byte;
        reader->bytes[reader->length] = '\0';
        reader->was_escape_key = false;
    } while (!is_event_complete(reader));
    return finish_event(reader);
}
