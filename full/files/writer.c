/* A game as the text of a game file. `save`, --record and --deal all write it from here. */
#include "writer.h"

#include <inttypes.h>

/* How each move is written in a game file. */
static const char *const prefixes[] = {
    [DO_OPEN] = "", [DO_FLAG] = "f ", [DO_QUESTION] = "? ", [DO_CHORD] = "c "};

void write_command(FILE *stream, Command command)
{
    if (command.action == DO_UNDO)
        fputs("undo\n", stream);
    else
        fprintf(stream, "%s%d %d\n", prefixes[command.action], command.cell.row, command.cell.col);
}

void write_layout(FILE *stream, const Board *board)
{
    for (int row = 1; row <= board->rows; row++) {
        char line[COLS + 1];
        for (int col = 1; col <= board->cols; col++)
            line[col - 1] = board->mine[row][col] == MINE ? '*' : '.';
        line[board->cols] = '\n';
        fwrite(line, 1, (size_t)board->cols + 1, stream);
    }
}

void write_game(FILE *stream, const Game *game)
{
    const Settings *settings = &game->settings;
    fprintf(stream, "minesweeper %d\n", GAME_FILE_VERSION);
    if (!game->board.laid)
        fprintf(stream, "rows %d\ncols %d\nmines %d\n", settings->rows, settings->cols,
                settings->mines);
    if (game_has_seed(game))
        fprintf(stream, "seed %" PRIu32 "\n", settings->seed);
    fprintf(stream, "first %s\n%s", rule_names[settings_rule(settings)],
            settings->no_guess ? "no-guess\n" : "");
    if (game->board.laid)
        write_layout(stream, &game->board);
    for (int i = 0; i < game->move_count; i++)
        write_command(stream, command_of(game->moves[i]));
}
