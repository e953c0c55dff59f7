/* Writing the parts of a game file. docs/files.md has the format. */
#ifndef FILES_WRITER_H
#define FILES_WRITER_H

#include "../game/game.h"

#include <stdio.h>

enum { GAME_FILE_VERSION = 1 };
enum { MAX_COMMAND_TEXT = 32, MAX_START_TEXT = 200 + ROWS * (COLS + 1) };

/* These put whole lines into `text`, and return how many bytes that is. */
int format_command(char text[MAX_COMMAND_TEXT], Command command); /* a move or undo */
int format_layout(char *text, const Board *board);
int format_start(char text[MAX_START_TEXT], const Game *game); /* all that comes before the moves */

void write_command(FILE *stream, Command command);
void write_game(FILE *stream, const Game *game);

#endif
