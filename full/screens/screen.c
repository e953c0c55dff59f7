#include "screen.h"

#include "../files/scores.h"
#include "grid.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    char text[32];
} TimeText;

SeedText seed_text(const Game *game)
{
    SeedText seed = {"-"};
    if (game->settings.has_seed)
        snprintf(seed.text, sizeof seed.text, "%" PRIu32, game->settings.seed);
    return seed;
}

static TimeText best_text(const Screen *screen, const Timer *timer)
{
    TimeText best = {"-"};
    if (timer->best != NO_TIME)
        snprintf(best.text, sizeof best.text, translate(screen->language, "%ld s"), timer->best);
    return best;
}

static void draw(const Screen *screen, const Board *board, Look look, Cell cursor)
{
    if (screen->in_place)
        fputs("\x1b[H\x1b[J", stdout); /* to the top left, and clear from there */
    grid_board(board, look, screen->color, cursor);
}

void screen_game(const Screen *screen, const Game *game)
{
    const Board *board = &game->board;
    draw(screen, board, screen->peeking ? AS_HIDDEN : AS_SHOWN, screen->cursor);
    say(screen->language, "Mines left: %d   Moves: %d", board->mines - board->flags,
        game->move_count);
    if (board_has(board, screen->cursor))
        say(screen->language, "   Cursor: %d,%d", screen->cursor.row, screen->cursor.col);
    putchar('\n');
    if (screen->peeking)
        say(screen->language, "Peeking: M is a mine. Peek again to hide.\n");
}

void screen_clock(const Screen *screen, const Timer *timer)
{
    const TimeText best = best_text(screen, timer);
    const struct tm *start = timer->running ? localtime(&timer->started) : NULL;
    TimeText started = {"-"};
    if (start != NULL)
        strftime(started.text, sizeof started.text, "%H:%M:%S", start);
    say(screen->language, "Started: %s   Time: %ld s   Best: %s\n", started.text, timer->seconds,
        best.text);
}

void screen_settle(const Screen *screen, const Game *game)
{
    static const char *const verdicts[] = {[PLAYING] = MESSAGE("The game is not finished.\n"),
                                           [WON] = MESSAGE("You win!\n"),
                                           [LOST] = MESSAGE("You lose.\n")};
    const SeedText seed = seed_text(game);
    draw(screen, &game->board, AS_SETTLED, (Cell){0, 0});
    say(screen->language, "M mine   F flagged mine   X the mine you hit   ! wrong flag\n");
    say(screen->language, "%s", translate(screen->language, verdicts[board_state(&game->board)]));
    say(screen->language, "Moves: %d   3BV: %d   Seed: %s\n", game->move_count,
        board_3bv(&game->board), seed.text);
}

void screen_time(const Screen *screen, const Timer *timer, bool won)
{
    const TimeText best = best_text(screen, timer);
    if (won && (timer->best == NO_TIME || timer->seconds < timer->best))
        say(screen->language, "Time: %ld s, a new record!\n", timer->seconds);
    else
        say(screen->language, "Time: %ld s   Best: %s\n", timer->seconds, best.text);
}

void screen_stats(const Screen *screen, const Game *game)
{
    const Board *board = &game->board;
    const SeedText seed = seed_text(game);
    say(screen->language, "Moves: %d   Opened: %d of %d   Flags: %d   3BV: %d   Seed: %s\n",
        game->move_count, board->opened, board->rows * board->cols - board->mines, board->flags,
        board_3bv(board), seed.text);
}

void print_summary(const Game *game)
{
    const Board *board = &game->board;
    printf("%s moves=%d opened=%d flags=%d 3bv=%d\n", state_names[board_state(board)],
           game->move_count, board->opened, board->flags, board_3bv(board));
}
