/* The parts of the bot protocol that other modes speak too. */
#ifndef MODES_BOT_H
#define MODES_BOT_H

#include "../session/session.h"

/* Reads a line into session->commands. False when input ends. A bad line gets its error here, and
 * leaves its cause in `problem`; after a good one the cause is "". */
bool bot_read_line(Session *session, Problem *problem);

/* Carries out a command and prints its one line. One that only looks is IGNORED, with no cause. */
Outcome bot_run_command(Session *session, Command command, Problem *problem);
void bot_print_changes(Board *board); /* " R,C=V" for each, and the line's end */
void bot_print_hint(const Board *board, const Hint *hint);
void bot_print_chance(int risk); /* 0.123456 */
void bot_print_odds(const Board *board, const Odds *odds);

#endif
