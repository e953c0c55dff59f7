/* The parts of the bot protocol that other modes speak too. */
#ifndef MODES_BOT_H
#define MODES_BOT_H

#include "../session/session.h"

/* Reads a line into session->commands. False when input ends. A bad line gets its error here. */
bool bot_read_line(Session *session);

/* Carries out a command and prints its one line. True if it changed the board. */
bool bot_obey(Session *session, Command command);
void bot_print_changes(Board *board); /* " R,C=V" for each, and the line's end */
void bot_print_hint(const Board *board, const Hint *hint);
void bot_print_chance(int risk); /* 0.123456 */
void bot_print_odds(const Board *board, const Odds *odds);

#endif
