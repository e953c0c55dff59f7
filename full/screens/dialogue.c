#include "dialogue.h"

#include "../files/scores.h"
#include "advice.h"

#include <stdio.h>
#include <time.h>

void show_menu(const Session *session)
{
    if (session->ended)
        return;
    const Language language = session->screen.language;
    const Description description = settings_describe(session_coming(session), language);
    say(language,
        "\n"
        "Minesweeper: %s\n"
        "  1 play   2 level   3 best times   0 exit\n",
        description.text);
    if (session->loaded)
        say(language, "  1 goes on with the loaded game\n");
    else if (session->has_game)
        say(language, session->options.instant
                          ? "  u takes back the last move; :save FILE keeps the game\n"
                          : "  undo takes back the last move; save FILE keeps the game\n");
}

static void show_how_to_play(const Session *session)
{
    say(session->screen.language,
        session->options.keys
            ? "w a s d move, k opens, j flags, 0 leaves, ? lists the rest.\n"
            : "3 4 opens row 3, column 4. f 3 4 flags it. help lists the rest.\n");
}

static void show_game(Session *session)
{
    screen_game(&session->screen, &session->game);
    if (session->ranked) {
        timer_update(&session->timer, &session->game.board, time(NULL));
        screen_clock(&session->screen, &session->timer);
    }
    if (session->screen.in_place)
        show_how_to_play(session);
}

void show_start(Session *session)
{
    if (game_is_over(&session->game))
        return; /* a finished game was loaded: it goes straight to the settle screen */
    show_game(session);
    if (!session->screen.in_place)
        show_how_to_play(session);
}

void keep_time(Session *session)
{
    const char *path = session->options.scores;
    const Settings *settings = &session->game.settings;
    const bool won = board_state(&session->game.board) == WON;
    session->timer.best = scores_best(path, settings); /* another game may have set one meanwhile */
    screen_time(&session->screen, &session->timer, won);
    if (won && !scores_add(path, settings, session->timer.seconds, time(NULL), &session->problem)) {
        fflush(stdout);
        fprintf(stderr,
                translate(session->screen.language,
                          "minesweeper: warning: this time is not kept: %s\n"),
                session->problem.cause);
    }
}

static void refuse(Session *session, const char *why)
{
    fail(&session->problem, why, 0);
    say_problem(&session->problem);
}

/* For after the player has had help. */
static void unrank(Session *session)
{
    if (session->ranked)
        say(session->screen.language, "This game no longer counts for best times.\n");
    session->ranked = false;
}

/* True if the board changed. */
static bool try_move(Session *session, Command command)
{
    if (is_move(command.action) && session->options.keys)
        session->screen.cursor = command.cell;
    if (session_play(session, command) != PLAYED) {
        say_problem(&session->problem);
        return false;
    }
    if (command.action == DO_UNDO)
        unrank(session);
    return true;
}

static void peek(Session *session)
{
    if (!session->game.board.laid) {
        refuse(session, MESSAGE("no mines are laid until the first cell is opened"));
        return;
    }
    unrank(session);
    session->screen.peeking = !session->screen.peeking;
    show_game(session);
}

/* When keys are instant, the first step towards the cell would wipe the hint from the screen, so
 * the cursor is put there. */
static void hint(Session *session)
{
    const Hint found = advice_find(&session->solver, &session->game);
    if (session->screen.in_place) {
        session->screen.cursor = found.cell;
        show_game(session);
    }
    advice_hint(&session->screen, &session->game.board, &found);
    unrank(session);
}

static void save(Session *session)
{
    const Echo name = echo(session->commands.file);
    if (session_save(session, session->commands.file))
        say(session->screen.language, "Saved in \"%s\".\n", name.text);
    else
        say_problem(&session->problem);
}

static void help(const Session *session)
{
    say(session->screen.language,
        session->options.keys
            ? "  w a s d, arrows  move     k, space  open     j  flag     l  question mark\n"
              "  q  chord     e  peek     h  hint     u  undo     0  leave\n"
              "  :  type a command, such as :odds, :new or :save FILE\n"
            : "Give the row first, then the column. * is closed; . is open and touches no mine.\n"
              "  3 4        open a cell                  hint       a safe cell, and why\n"
              "  f 3 4      flag it, or take the flag    odds       each cell's risk\n"
              "  ? 3 4      set or take a question mark  peek       show or hide the mines\n"
              "  c 3 4      chord: open around a number  undo       take back a move\n"
              "             that has all its flags       board      draw the board again\n"
              "  new [SEED] start another game           stats      moves, 3BV and seed\n"
              "  save FILE  keep the game for --load     quit       leave (also q or 0)\n"
              "A game with hint, odds, peek or undo does not count for best times.\n");
}

void obey(Session *session, Command command)
{
    switch (command.action) {
    case DO_PEEK:
        peek(session);
        break;
    case DO_HINT:
        hint(session);
        break;
    case DO_ODDS:
        advice_odds(&session->screen, &session->game.board, &session->solver);
        unrank(session);
        break;
    case DO_NEW:
        session_start(session, command);
        show_game(session);
        break;
    case DO_CURSOR:
        session->screen.cursor = command.cell;
        show_game(session);
        break;
    case DO_BOARD:
        show_game(session);
        break;
    case DO_STATS:
        screen_stats(&session->screen, &session->game);
        break;
    case DO_SAVE:
        save(session);
        break;
    case DO_HELP:
        help(session);
        break;
    default: /* a move or undo; the board that ends a game is left to the settle screen */
        if (try_move(session, command) && !game_is_over(&session->game))
            show_game(session);
    }
}

bool obey_at_menu(Session *session, Command command)
{
    if (command.action == DO_UNDO && session->has_game)
        return try_move(session, command);
    if (command.action == DO_SAVE && session->has_game) {
        save(session);
    } else if (command.action == DO_HELP) {
        help(session);
    } else {
        refuse(session, MESSAGE("no game is running; 1 starts one"));
        commands_clear(&session->commands); /* once is enough for a line of stray moves */
    }
    return false;
}
