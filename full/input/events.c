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

/* Times, in pauses of a tenth of a second. On a slow connection, the rest of a sequence may come
 * late. So ESC is the Esc key only after a while. The rest may also be lost. */
enum { ESCAPE_PAUSES = 3, GIVE_UP_PAUSES = 20 };

static bool is_lone_escape(const EventReader *reader)
{
    return reader->length == 1 && reader->bytes[0] == ESCAPE_KEY;
}

static bool has_reported_escape(const EventReader *reader)
{
    return is_lone_escape(reader) && reader->pauses >= ESCAPE_PAUSES;
}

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
    if (is_lone_escape(reader) && reader->pauses > 0) /* with Alt, there is no pause */
        return byte != '[' && byte != 'O';
    return byte == ESCAPE_KEY || (is_in_character && byte < 0x80);
}

/* Shift-F3 sends the same sequence as a window of one line. */
static bool read_window_size(Event *event)
{
    char end = '\0';
    return sscanf(event->key, "\033[%4d;%4d%c", &event->height, &event->width, &end) == 3 &&
           end == 'R' && event->height > 1 && event->width > 0;
}

/* These keys do nothing: Ctrl-D, Ctrl-S, Ctrl-Z, and a no-break space, which is how xterm sends
 * Space with Alt. */
static bool is_dead_key(const char *key)
{
    return strcmp(key, "\004") == 0 || strcmp(key, "\023") == 0 || strcmp(key, "\032") == 0 ||
           is_no_break_space(key);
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
    else if (!has_alt && !is_dead_key(event.key) && !has_reported_escape(reader))
        event.kind = EVENT_KEY;
    if (event.key[0] == '\r')
        event.key[0] = '\n';
    reader->length = 0;
    return event;
}

/* The bytes are kept during a pause, because the rest of them may still come. */
static Event pause_or_end(EventReader *reader)
{
    if (!reader->has_pauses || ferror(reader->stream))
        return (Event){.kind = EVENT_END};
    clearerr(reader->stream);
    if (reader->pauses < GIVE_UP_PAUSES) {
        reader->pauses++;
    } else {
        reader->length = 0;
        reader->is_pasting = false;
    }
    if (is_lone_escape(reader) && reader->pauses == ESCAPE_PAUSES && !reader->is_pasting)
        return (Event){.kind = EVENT_KEY, .key = {ESCAPE_KEY}};
    return (Event){.kind = EVENT_PAUSE};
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
        reader->pauses = 0;
    } while (!is_event_complete(reader));
    return finish_event(reader);
}
