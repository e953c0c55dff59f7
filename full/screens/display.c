/* A game as it stands: its board, and the lines of figures that go under it. */
#include "display.h"

#include <stdio.h>

static void tell_figures(Console *console, const Game *game, Cell cursor, Cell start)
{
    const Board *board = &game->board;
    tell(console, "Mines left: %d   Moves: %d", board->mines - board->flags, game->move_count);
    if (console->style->keys)
        tell(console, "   Cursor: %d,%d", cursor.row, cursor.col);
    if (start.row > 0)
        tell(console, "   Start at %d,%d: it is safe.", start.row, start.col);
    tell_text(console, "\n");
}

void display_game(Console *console, const Game *game, Cell cursor, Look look)
{
    const Style *style = console->style;
    const Board *board = &game->board;
    const Cell start = board->laid ? game_view(game, board).start : (Cell){0, 0};
    Picture picture = {.look = look};
    if (game->move_count > 0)
        highlight(&picture, game_last_move(game).cell, JUST_PLAYED);
    if (start.row > 0 && (style->color || style->keys))
        highlight(&picture, start, HINTED);
    if (style->keys)
        highlight(&picture, cursor, IN_FOCUS);
    grid_board(console, board, &picture);
    if (!style->instant) /* there the status line has them */
        tell_figures(console, game, cursor, start);
    else if (start.row > 0)
        tell(console, "Start at %d,%d: it is safe.\n", start.row, start.col);
    if (look == AS_PEEKED)
        tell(console, "Peeking: M is a mine. Peek again to hide the mines.\n");
}

Phrase clock_text(Language language, const Timer *timer)
{
    const struct tm *start = timer->running ? localtime(&timer->started) : NULL;
    char started[32] = "-";
    if (start != NULL)
        strftime(started, sizeof started, "%H:%M:%S", start);
    if (timer->best == NO_TIME)
        return phrase(language, "Started: %s   Time: %ld s   Best: -\n", started, timer->seconds);
    return phrase(language, "Started: %s   Time: %ld s   Best: %ld s\n", started, timer->seconds,
                  timer->best);
}

void display_tally(Console *console, const Game *game, const Tally *tally)
{
    tell(console,
         tally->rough ? "Moves: %d   Guesses: roughly %d (%d needless)"
                      : "Moves: %d   Guesses: %d (%d needless)",
         game->move_count, tally->guesses, tally->needless);
}

Phrase stats_text(Language language, const Game *game)
{
    const Board *board = &game->board;
    const Phrase seed = game_seed(game);
    return phrase(language, "Moves: %d   Opened: %d of %d   Flags: %d   3BV: %d   Seed: %s",
                  game->move_count, board->opened, board->rows * board->cols - board->mines,
                  board->flags, board_3bv(board), seed.text);
}

void display_summary(const Game *game)
{
    const Board *board = &game->board;
    printf("%s moves=%d opened=%d flags=%d 3bv=%d\n", state_names[board_state(board)],
           game->move_count, board->opened, board->flags, board_3bv(board));
}
