#include "prompt.h"

#include "../input/keys.h"

#include <stdio.h>
#include <string.h>

static bool ask_line(Session *session, const char *prompt, Want want)
{
    if (session->ended)
        return false;
    fputs(translate(session->screen.language, prompt), stdout);
    if (!session_flush(session))
        return false;
    Input *input = &session->input;
    if (session->options.instant ? editor_read(input, want) : input_line(input))
        return true;
    putchar('\n'); /* so that the shell's prompt gets a line of its own */
    session->ended = true;
    return false;
}

bool ask_words(Session *session, const char *prompt, Want want)
{
    while (ask_line(session, prompt, want)) {
        if (words_split(&session->words, &session->input, &session->problem))
            return true;
        say_problem(&session->problem);
        commands_clear(&session->commands);
        if (strcmp(prompt, MESSAGE("Column> ")) == 0)
            prompt = MESSAGE("Row and column> ");
    }
    return false;
}

/* Under --keys, the key u takes back the last move here too. */
static bool parse_menu_line(Session *session)
{
    const Settings *coming = session_coming(session);
    if (session->options.keys && session->words.clean[0] == 'u' && session->has_game &&
        keys_parse(&session->commands, session->words.clean, &session->game.board,
                   session->screen.cursor, &session->problem))
        return true;
    return commands_parse_menu(&session->commands, &session->words, coming->rows, coming->cols,
                               &session->problem);
}

Command ask_choice(Session *session)
{
    Command command = {.action = DO_QUIT};
    while (!commands_next(&session->commands, &command) && ask_words(session, "> ", WANT_CHOICE))
        if (!parse_menu_line(session))
            say_problem(&session->problem);
    return command;
}

/* Under --keys a line is keys if it can be, and otherwise a typed command such as "save FILE". */
static bool parse_game_line(Session *session)
{
    const Board *board = &session->game.board;
    Commands *commands = &session->commands;
    Words *words = &session->words;
    if (!session->options.keys)
        return commands_parse(commands, words, board->rows, board->cols, &session->problem);
    if (keys_parse(commands, words->clean, board, session->screen.cursor, &session->problem))
        return true;
    Problem less_likely = session->problem;
    Problem *problem = words->clean[0] == ':' ? &session->problem : &less_likely;
    return commands_parse(commands, words, board->rows, board->cols, problem) &&
           commands_complete(commands, problem);
}

static const char *move_prompt(const Session *session)
{
    if (session->options.keys)
        return MESSAGE("Key> ");
    return session->commands.lone_row[0] != '\0' ? MESSAGE("Column> ")
                                                 : MESSAGE("Row and column> ");
}

Command ask_move(Session *session)
{
    Command command = {.action = DO_QUIT};
    while (!commands_next(&session->commands, &command) &&
           ask_words(session, move_prompt(session), WANT_MOVE))
        if (!parse_game_line(session))
            say_problem(&session->problem);
    return command;
}

void drop_late_moves(Session *session)
{
    Commands *commands = &session->commands;
    while (commands->next < commands->count && (is_move(commands->list[commands->next].action) ||
                                                commands->list[commands->next].action == DO_CURSOR))
        commands->next++;
}
