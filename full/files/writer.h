/* Writing the parts of a game file. docs/files.md has the format. */
#ifndef FILES_WRITER_H
#define FILES_WRITER_H

#include "../game/game.h"

#include <stdio.h>

enum { GAME_FILE_VERSION = 1 };

void write_command(FILE *stream, Command command); /* a move or undo */
void write_layout(FILE *stream, const Board *board);
void write_game(FILE *stream, const Game *game);

#endif
