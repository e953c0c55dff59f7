/* The parts of the bot protocol that other modes use too. */
#ifndef MODES_BOT_H
#define MODES_BOT_H

#include "../session/session.h"

/* Reads a line into session->commands, and returns false when input ends. For a bad line it prints
 * the error reply, and leaves the cause in `problem`. After a good line the cause is "". */
bool bot_read_line(Session *session, Problem *problem);

/* Runs a command and prints its one line of reply. A command such as `hint`, which changes nothing,
 * gives IGNORED. */
Outcome bot_run_command(Session *session, Command command, Problem *problem);
void bot_print_changes(Board *board); /* " R,C=V" for each, and the line's end */
void bot_print_hint(const Board *board, const Hint *hint);
void bot_print_chance(int risk); /* 0.123456 */
void bot_print_odds(const Board *board, const Odds *odds);

#endif
