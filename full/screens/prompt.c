/* Asking the player for a line, and the answers that are the same on every screen. */
#include "prompt.h"

#include "../text/wrap.h"
#include "instant.h"

#include <stdio.h>
#include <string.h>

static bool read_typed_line(Session *session, const char *prompt)
{
    fputs(prompt, stdout);
    /* The Enter that the player types takes the terminal to the next line. */
    console_set_lines(&session->console, session->console.lines + 1);
    return session_flush(session) && input_line(&session->input);
}

bool ask_line(Session *session, const char *prompt, Want want)
{
    const Style *style = &session->options.style;
    if (session->ended)
        return false;
    if (session->recorder.has_news)
        notify(&session->console, record_take_news(&session->recorder, style->language));
    prompt = translate(style->language, prompt);
    if (style->instant ? instant_read(session, prompt, want) : read_typed_line(session, prompt))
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
        notify_problem(&session->console, &problem);
    }
    return false;
}

void answer_save(Session *session)
{
    const Style *style = &session->options.style;
    const char *path = session->commands.file;
    const Echo name = echo_name(path);
    Problem problem = {.language = style->language};
    if (!session_save(session, path, &problem)) {
        notify_problem(&session->console, &problem);
        return;
    }
    notify(&session->console,
           phrase(style->language,
                  "Saved in \"%s\"%s. To get it back, type this at the menu: %sload %s", name.text,
                  file_name_advice(style->language, path), style->instant ? ":" : "", name.text));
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

/* What a key of the menu does, if it throws away an unfinished game. Otherwise NULL. A loaded game
 * that has not been started is still in its file. */
static const char *discarding_effect(const Session *session, Action action)
{
    if (session->stage == GAME_LOADED || session->game.board.opened == 0)
        return NULL;
    if (action == DO_PLAY)
        return MESSAGE("start a new game");
    if (action == DO_RETRY)
        return MESSAGE("retry");
    return action == DO_QUIT ? MESSAGE("exit") : NULL;
}

/* If a key may have been pressed by mistake, this returns false, with the question to ask. */
static bool check_key(const Session *session, Action action, Problem *problem)
{
    const char *key = strcmp(session->input.text, " ") == 0 ? translate(problem->language, "Space")
                                                            : session->input.text;
    const char *discards = discarding_effect(session, action);
    const char *unranks = unranking_effect(&session->game, action);
    if (session->stage == NO_GAME || game_is_over(&session->game))
        return true;
    if (session->screen.may_be_typing && (action == DO_OPEN || action == DO_CHORD))
        return fail(problem, "press %s again to open; to type a command, begin with a colon (:)",
                    key);
    if (discards != NULL)
        return fail(problem, "press %s again to %s, or c to continue the unfinished game", key,
                    translate(problem->language, discards));
    if (session->ranking == RANKED && unranks != NULL)
        return fail(problem, "press %s again to %s; this game will then not count for best times",
                    key, translate(problem->language, unranks));
    return true;
}

bool ask_for_second_press(Session *session, Action action)
{
    Screen *screen = &session->screen;
    const bool is_second_press = screen->asked == action;
    screen->asked = DO_NOTHING;
    if (is_second_press && (action == DO_OPEN || action == DO_CHORD))
        screen->may_be_typing = false;
    if (session->source != FROM_KEY || is_second_press)
        return false;
    Problem question = {.language = session->options.style.language};
    if (check_key(session, action, &question))
        return false;
    notify_problem(&session->console, &question);
    screen->asked = action;
    return true;
}

static bool has_ranking_stopped(const Session *session)
{
    const Ranking told = session->screen.told;
    return session->ranking != told && session->ranking != RANKED && told != RUN_UNRANKED;
}

void tell_ranking(Session *session)
{
    if (has_ranking_stopped(session))
        notify(&session->console,
               phrase(session->options.style.language,
                      session->ranking == GAME_UNRANKED
                          ? "This game no longer counts for best times."
                          : "You chose a seed, so no game counts for best times until you exit."));
    session->screen.told = session->ranking;
}

int lines_for_answer(const Session *session)
{
    return SCREEN_HEIGHT - (has_ranking_stopped(session) ? 2 : 1);
}
