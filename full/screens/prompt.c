/* Asking the player for a line. */
#include "prompt.h"

#include "instant.h"

#include <stdio.h>

static bool read_typed_line(Session *session, const char *prompt)
{
    fputs(prompt, stdout);
    /* The Enter that the player types takes the terminal to the next line. */
    console_set_lines(&session->console, session->console.lines + 1);
    return session_flush(session) && input_line(&session->input);
}

bool ask_line(Session *session, const char *prompt, Screens screens)
{
    const Style *style = &session->options.style;
    if (session->ended)
        return false;
    if (session->recorder.has_news)
        notify(&session->console, record_take_news(&session->recorder, style->language));
    prompt = translate(style->language, prompt);
    if (style->instant ? instant_read(session, prompt, screens) : read_typed_line(session, prompt))
        return true;
    putchar('\n'); /* so that the shell's prompt gets a line of its own */
    session->ended = true;
    return false;
}

bool ask_words(Session *session, const char *prompt, Screens screens)
{
    Problem problem = {.language = session->options.style.language};
    while (ask_line(session, prompt, screens)) {
        if (words_split(&session->words, &session->input, &problem))
            return true;
        notify_problem(&session->console, &problem);
    }
    return false;
}
