/* Reading what a terminal sends under --instant: keys, mouse reports, pasted text and its size. */
#ifndef INPUT_EVENTS_H
#define INPUT_EVENTS_H

#include "controls.h"
#include "mouse.h"

#include <stdio.h>

enum { MAX_KEY = 24 };

typedef enum {
    EVENT_NOTHING, /* such as a key with Alt */
    EVENT_KEY,
    EVENT_MOUSE,
    EVENT_PASTED, /* one character of pasted text */
    EVENT_SIZE,
    EVENT_PAUSE, /* nothing has come for a tenth of a second */
    EVENT_END
} EventKind;

typedef struct {
    EventKind kind;
    char key[MAX_KEY + 1]; /* one character, or an escape sequence; Enter is \n */
    MouseReport mouse;
    int height, width; /* of the window */
} Event;

/* Fill in the first part, with all else zero. */
typedef struct {
    FILE *stream;
    bool has_pauses; /* true if EOF from the stream is only a pause; full/keys.sh arranges that */

    char bytes[MAX_KEY + 1]; /* the start of an event that is not complete yet */
    int length;
    int pauses; /* since the last byte came */
    bool is_pasting;
} EventReader;

Event event_read(EventReader *reader);

#endif
