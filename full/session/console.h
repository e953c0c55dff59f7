/* The screens give their text to the Console. In typed play, it is printed at once. Under --instant
 * it is kept here, with the board, and screens/window.c draws it as often as it needs to. */
#ifndef SESSION_CONSOLE_H
#define SESSION_CONSOLE_H

#include "options.h"
#include "picture.h"
#include "viewport.h"

enum { MAX_SCREEN_TEXT = 32000, MAX_MESSAGE_TEXT = 2000, MAX_CHOICES = 9 };

/* What stands above the text under --instant. */
typedef enum { SCENE_TEXT, SCENE_TITLE, SCENE_BOARD } Scene;

/* A line of the level menu. Under --instant it is a button for its key. */
typedef struct {
    char key;
    Phrase text;
} Choice;

/* Only console.c changes it, except that viewport.c changes the view. */
typedef struct {
    const Style *style;
    Viewport view;
    int lines; /* in typed play: how many have been printed since the column numbers */

    /* The rest is only for --instant. */
    Scene scene;
    const Board *board;
    Picture picture;
    int choice_count;
    Choice choices[MAX_CHOICES];
    char text[MAX_SCREEN_TEXT];     /* it stays until the next screen begins */
    int page_start, page_end;       /* the part of the text that was drawn last */
    char message[MAX_MESSAGE_TEXT]; /* it stays until the next key or click */
} Console;

void console_start(Console *console, const Options *options);
void console_resize(Console *console, WindowSize size);

/* Each of these begins a new screen under --instant, with no text yet. The board and the odds are
 * not copied, so they must last as long as the screen does. */
void console_begin(Console *console, Scene scene);
void console_begin_board(Console *console, const Board *board, const Picture *picture);

/* These add to the screen's text. tell() translates its message, and works like printf().
 * tell_paragraph() ends the line. It breaks long text, and indents the rest to match `lead`. */
void tell(Console *console, const char *message, ...) PRINTF_LIKE(2);
void tell_text(Console *console, const char *text);
void tell_paragraph(Console *console, const char *lead, const char *text);
void tell_choice(Console *console, int number, Phrase text); /* `number` has one digit */

/* These give a short message, such as an answer or a warning. It is always in sight. */
void notify(Console *console, Phrase message);
void notify_problem(Console *console, const Problem *problem);
void console_clear_message(Console *console);

void console_set_lines(Console *console, int lines);

/* Under --instant, text that does not fit under the board comes in pages. */
void console_end_page(Console *console, const char *rest);
bool console_has_next_page(const Console *console);
bool console_has_pages(const Console *console);
void console_turn_page(Console *console); /* after the last page comes the first */

#endif
