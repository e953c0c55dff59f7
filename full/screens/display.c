/* A game as it stands: its board, and the lines of figures that go under it. */
#include "display.h"

#include <stdio.h>

static int finish_line(void)
{
    putchar('\n');
    return 1;
}

int display_game(const Style *style, const Game *game, Screen *screen, Look look)
{
    const Board *board = &game->board;
    const Cell start = board->laid ? game_view(game, board).start : (Cell){0, 0};
    Picture picture = {.look = look, .view = &screen->view};
    if (game->move_count > 0)
        highlight(&picture, game_last_move(game).cell, JUST_PLAYED);
    if (start.row > 0 && (style->color || style->keys))
        highlight(&picture, start, HINTED);
    if (style->keys)
        highlight(&picture, screen->cursor, UNDER_CURSOR);
    int lines = grid_board(style, board, &picture);
    say(style->language, "Mines left: %d   Moves: %d", board->mines - board->flags,
        game->move_count);
    if (style->keys)
        say(style->language, "   Cursor: %d,%d", screen->cursor.row, screen->cursor.col);
    if (start.row > 0)
        say(style->language, "   Start at %d,%d: it is safe.", start.row, start.col);
    lines += finish_line();
    if (look == AS_PEEKED)
        lines += say(style->language, "Peeking: M is a mine. Peek again to hide the mines.\n");
    return lines;
}

int display_clock(Language language, const Timer *timer)
{
    const struct tm *start = timer->running ? localtime(&timer->started) : NULL;
    char started[32] = "-";
    if (start != NULL)
        strftime(started, sizeof started, "%H:%M:%S", start);
    say(language, "Started: %s", started);
    if (timer->best == NO_TIME)
        say(language, "   Time: %ld s   Best: -", timer->seconds);
    else
        say(language, "   Time: %ld s   Best: %ld s", timer->seconds, timer->best);
    return finish_line();
}

void display_tally(Language language, const Game *game, const Tally *tally)
{
    say(language,
        tally->rough ? "Moves: %d   Guesses: roughly %d (%d needless)"
                     : "Moves: %d   Guesses: %d (%d needless)",
        game->move_count, tally->guesses, tally->needless);
}

int display_stats(Language language, const Game *game)
{
    const Board *board = &game->board;
    const Phrase seed = game_seed(game);
    return say(language, "Moves: %d   Opened: %d of %d   Flags: %d   3BV: %d   Seed: %s\n",
               game->move_count, board->opened, board->rows * board->cols - board->mines,
               board->flags, board_3bv(board), seed.text);
}

void display_summary(const Game *game)
{
    const Board *board = &game->board;
    printf("%s moves=%d opened=%d flags=%d 3bv=%d\n", state_names[board_state(board)],
           game->move_count, board->opened, board->flags, board_3bv(board));
}
