/* Asking the player for a line, and the answers that are the same on every screen. */
#include "prompt.h"

#include "../text/wrap.h"

#include <stdio.h>

bool ask_line(Session *session, const char *prompt, Want want)
{
    const Style *style = &session->options.style;
    if (session->ended)
        return false;
    fputs(translate(style->language, prompt), stdout);
    if (!session_flush(session))
        return false;
    if (style->instant ? editor_read(&session->input, want) : input_line(&session->input))
        return true;
    putchar('\n'); /* so that the shell's prompt gets a line of its own */
    session->ended = true;
    return false;
}

bool ask_words(Session *session, const char *prompt, Want want)
{
    Problem problem = {.language = session->options.style.language};
    while (ask_line(session, prompt, want)) {
        if (words_split(&session->words, &session->input, &problem))
            return true;
        say_problem(&problem);
    }
    return false;
}

int answer_save(Session *session)
{
    const Language language = session->options.style.language;
    const char *path = session->commands.file;
    const Echo name = echo_name(path);
    Problem problem = {.language = language};
    if (!session_save(session, path, &problem))
        return say_problem(&problem);
    return say_wrapped(language, "Saved in \"%s\"%s.", name.text, name_remark(language, path));
}

static bool has_ranking_stopped(const Session *session)
{
    return session->ranking < session->screen.told;
}

int tell_ranking(Session *session)
{
    const bool news = has_ranking_stopped(session);
    session->screen.told = session->ranking;
    if (!news)
        return 0;
    return say(session->options.style.language,
               session->ranking == GAME_UNRANKED
                   ? "This game no longer counts for best times.\n"
                   : "With a chosen seed, no more games count for best times in this run.\n");
}

int lines_for_answer(const Session *session)
{
    return SCREEN_HEIGHT - (has_ranking_stopped(session) ? 2 : 1);
}
