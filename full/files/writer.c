/* A game as the text of a game file. `save`, --record and --deal all write it from here. */
#include "writer.h"

#include <inttypes.h>

/* How each move is written in a game file. */
static const char *const prefixes[] = {
    [DO_OPEN] = "", [DO_FLAG] = "f ", [DO_QUESTION] = "? ", [DO_CHORD] = "c "};

int format_command(char text[MAX_COMMAND_TEXT], Command command)
{
    if (command.action == DO_UNDO)
        return sprintf(text, "undo\n");
    return sprintf(text, "%s%d %d\n", prefixes[command.action], command.cell.row, command.cell.col);
}

int format_layout(char *text, const Board *board)
{
    int length = 0;
    for (int row = 1; row <= board->rows; row++) {
        for (int col = 1; col <= board->cols; col++)
            text[length++] = board->mine[row][col] == MINE ? '*' : '.';
        text[length++] = '\n';
    }
    return length;
}

int format_start(char text[MAX_START_TEXT], const Game *game)
{
    const Settings *settings = &game->settings;
    int length = sprintf(text, "minesweeper %d\n", GAME_FILE_VERSION);
    if (!game->board.laid)
        length += sprintf(&text[length], "rows %d\ncols %d\nmines %d\n", settings->rows,
                          settings->cols, settings->mines);
    if (game_has_seed(game))
        length += sprintf(&text[length], "seed %" PRIu32 "\n", settings->seed);
    length += sprintf(&text[length], "first %s\n%s", rule_names[settings_rule(settings)],
                      settings->no_guess ? "no-guess\n" : "");
    if (game->board.laid)
        length += format_layout(&text[length], &game->board);
    return length;
}

void write_command(FILE *stream, Command command)
{
    char text[MAX_COMMAND_TEXT];
    const int length = format_command(text, command);
    fwrite(text, 1, (size_t)length, stream);
}

void write_game(FILE *stream, const Game *game)
{
    char text[MAX_START_TEXT];
    const int length = format_start(text, game);
    fwrite(text, 1, (size_t)length, stream);
    for (int i = 0; i < game->move_count; i++)
        write_command(stream, command_of(game->moves[i]));
}
