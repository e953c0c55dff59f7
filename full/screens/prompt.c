/* Asking the player for a line, and the answers that are the same on every screen. */
#include "prompt.h"

#include "../text/wrap.h"

#include <stdio.h>

bool ask_line(Session *session, const char *prompt, Want want)
{
    const Style *style = &session->options.style;
    if (session->ended)
        return false;
    if (session->recorder.has_news) {
        const Phrase news = record_take_news(&session->recorder, style->language);
        session->screen.lines += wrap_text("", news.text, true);
    }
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
    const Phrase saved = phrase(
        language, "Saved in \"%s\"%s. To get it back, type this at the menu: %sload %s", name.text,
        file_name_advice(language, path), session->options.style.instant ? ":" : "", name.text);
    return wrap_text("", saved.text, true);
}

/* `shown` is what the move's cell shows now that the move is undone. */
static const char *undo_message(Action action, char shown)
{
    if (action == DO_FLAG)
        return shown == FLAG ? MESSAGE("Took back move %d, which removed the flag from %d,%d.")
                             : MESSAGE("Took back move %d, which put a flag on %d,%d.");
    if (action == DO_QUESTION)
        return shown == QUESTION
                   ? MESSAGE("Took back move %d, which removed the question mark from %d,%d.")
                   : MESSAGE("Took back move %d, which put a question mark on %d,%d.");
    return action == DO_CHORD ? MESSAGE("Took back move %d, which was a chord on %d,%d.")
                              : MESSAGE("Took back move %d, which opened %d,%d.");
}

bool undo_with_notice(Session *session, Problem *problem)
{
    const Game *game = &session->game;
    const Command undo = {.action = DO_UNDO};
    const Command move = game->move_count > 0 ? game_last_move(game) : undo;
    const Cell cell = move.cell;
    if (session_play(session, undo, problem) != PLAYED)
        return false;
    const char *message = undo_message(move.action, game->board.show[cell.row][cell.col]);
    session->screen.notice =
        phrase(problem->language, message, game->move_count + 1, cell.row, cell.col);
    return true;
}

/* What a key does, if it stops a game from being ranked. Otherwise NULL. */
static const char *unranking_effect(const Game *game, Action action)
{
    if (action == DO_PEEK && game->board.laid)
        return MESSAGE("see the mines");
    if (action == DO_UNDO && game->move_count > 0)
        return MESSAGE("undo");
    if (action == DO_HINT || action == DO_ODDS)
        return action == DO_HINT ? MESSAGE("get a hint") : MESSAGE("see the odds");
    if (action == DO_REVIEW || action == DO_RETRY)
        return action == DO_REVIEW ? MESSAGE("review") : MESSAGE("retry");
    return NULL;
}

/* A loaded game that has not been started is continued by DO_PLAY, and not replaced. */
static bool would_lose_progress(const Session *session)
{
    return session->stage == GAME_STARTED && !game_is_over(&session->game) &&
           session->game.board.opened > 0;
}

bool needs_second_press(Session *session, Action action, Problem *problem)
{
    const char *effect = unranking_effect(&session->game, action);
    if (!session->input.is_one_key || session->screen.last == action)
        return false;
    if (action == DO_PLAY && would_lose_progress(session))
        fail(problem, "press 1 again to start a new game, or c to continue the unfinished one");
    else if (session->ranking == RANKED && effect != NULL)
        fail(problem, "press %s again to %s; this game will then not count for best times",
             session->input.text, translate(problem->language, effect));
    else
        return false;
    return true;
}

static bool has_ranking_stopped(const Session *session)
{
    const Ranking told = session->screen.told;
    return session->ranking != told && session->ranking != RANKED && told != RUN_UNRANKED;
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
                   : "You chose a seed, so no game counts for best times until you exit.\n");
}

int lines_for_answer(const Session *session)
{
    return session->options.style.height - (has_ranking_stopped(session) ? 2 : 1);
}
