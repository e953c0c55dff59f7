/* The menu: what it shows, how its lines are read, and what each choice does. */
#include "../files/scores.h"
#include "../input/keys.h"
#include "../input/typed.h"
#include "anywhere.h"
#include "confirm.h"
#include "display.h"
#include "help.h"
#include "prompt.h"
#include "screens.h"

#include <stdlib.h>

enum { EXPERT_ROWS = 16 }; /* a board this tall fills the screen, with its result and the menu */

/* The commands for the current game. After a settle screen there is no spare line, so they go on
 * the same line as the menu. */
static void show_game_choices(Session *session)
{
    Console *console = &session->console;
    if (session->stage == NO_GAME)
        tell(console, "   load FILE");
    else if (session->stage == GAME_LOADED)
        tell(console, "\n  1 continues the loaded game");
    else if (game_is_over(&session->game))
        tell(console, "   review   retry   undo   save FILE");
    else
        tell(console,
             "\n"
             "  Type resume to go back to the game, or review, retry, save FILE or load FILE");
}

/* Under --instant the choices are buttons, which the window adds. */
static void show_menu(Session *session)
{
    Console *console = &session->console;
    const Style *style = console->style;
    if (session->ended)
        return;
    const Phrase description = settings_describe(session_next_settings(session), style->language);
    if (style->instant) {
        tell(console,
             session->stage == GAME_LOADED ? "1 continues the loaded game: %s\n"
                                           : "Next game: %s\n",
             description.text);
        return;
    }
    if (session->game.board.rows < EXPERT_ROWS)
        tell_text(console, "\n");
    tell(console, "Minesweeper: %s\n", description.text);
    tell(console, "  1 play   2 level   3 best times   0 exit");
    show_game_choices(session);
    tell_text(console, "\n");
}

/* For --instant. There the menu stands under the latest game, or else under the title. */
static void show_game_or_title(Session *session)
{
    Console *console = &session->console;
    if (session->stage != GAME_STARTED) {
        console_begin(console, SCENE_TITLE);
        tell(console, "Open every cell that is not a mine.\n");
    } else if (game_is_over(&session->game)) {
        settle_show_current(session);
    } else {
        display_game(console, &session->game, session->screen.cursor, AS_SHOWN);
    }
}

static void return_to_menu(Session *session)
{
    if (session->options.style.instant)
        show_game_or_title(session);
    show_menu(session);
}

static void show_best_times(Console *console, const char *path)
{
    int count = 0;
    Score *scores = scores_list(path, &count);
    console_begin(console, SCENE_TEXT);
    tell(console, "\nBest times\n");
    if (count == 0)
        tell(console, "  None yet: win a game without hint, odds, peek, undo or retry.\n");
    for (int i = 0; i < count; i++) {
        const Phrase kind = settings_describe(&scores[i].settings, console->style->language);
        tell(console, "%6ld s  %s  %s\n", scores[i].seconds, scores[i].date, kind.text);
    }
    if (console->style->instant)
        tell_text(console, "\n");
    free(scores);
}

static bool fail_without_game(Problem *problem)
{
    return fail(problem, "no game is running; type 1 to start one");
}

/* "1 5" is a stray move, but "1 5 5" is choice 1 and then a move: a line is taken to begin with a
 * choice only if it makes no sense without one. */
bool menu_parse(Commands *commands, const Words *words, const Settings *next, Problem *problem)
{
    static const Action choices[] = {DO_QUIT, DO_PLAY, DO_LEVEL, DO_SCORES};
    long long choice = 0;
    Action verb = DO_OPEN;
    commands_clear(commands);
    if (words->count == 0)
        return true;
    if (!word_is_numeric(words->word[0]) && !find_verb(words->word[0], &verb))
        return fail_on(problem, "unknown word \"%s\"; choose 1, 2, 3 or 0, or type help",
                       words->word[0]);
    if (!word_number(words->word[0], &choice))
        return commands_parse_from(commands, words, 0, ROWS, COLS, problem) &&
               commands_check_typed(commands, words, problem);
    if (words->count == 2 && word_is_numeric(words->word[1]) && !word_is_quit(words->word[1]))
        return fail_without_game(problem);
    if (words->count > 1 && commands_parse_from(commands, words, 0, ROWS, COLS, problem))
        return true;
    if (choice < 0 || choice > 3 || (words->count > 1 && choice != 1 && choice != 3))
        return fail(problem, "choose a number from 0 to %d", 3);
    commands_add(commands, (Command){.action = choices[choice]});
    return commands_parse_from(commands, words, 1, next->rows, next->cols, problem);
}

/* Under --keys a line may be one of the menu's keys, or u and then more of the game's. */
static bool parse_menu_keys(Session *session, Problem *problem)
{
    const char *keys = session->words.clean;
    const Command command = {.action = control_action(keys[0], KEYS_MENU)};
    if (!session->options.style.keys || session->stage == NO_GAME || command.action == DO_NOTHING)
        return false;
    if (keys[1] != '\0')
        return command.action == DO_UNDO &&
               keys_parse(&session->commands, keys, &session->game.board, session->screen.cursor,
                          problem);
    commands_clear(&session->commands);
    commands_add(&session->commands, command);
    return true;
}

static Screens kind_of_menu(const Session *session)
{
    if (session->stage != GAME_STARTED)
        return BEFORE_GAME;
    return game_is_over(&session->game) ? AFTER_GAME : AFTER_LEAVING;
}

/* A bad line gets its message and the prompt again. When input ends, the answer is DO_QUIT.
 * During a review, Enter means DO_REVIEW. */
static Command ask_choice(Session *session, bool is_reviewing)
{
    const Screens screens = kind_of_menu(session) | (is_reviewing ? IN_REVIEW : NOWHERE);
    Command command = {.action = DO_QUIT};
    Problem problem = {.language = session->options.style.language};
    while (!commands_next(&session->commands, &command) && ask_words(session, "> ", screens)) {
        if (session->source != FROM_LINE)
            continue; /* a key is a command already */
        if (is_reviewing && session->words.count == 0)
            return (Command){.action = DO_REVIEW};
        if (!parse_menu_keys(session, &problem) &&
            !menu_parse(&session->commands, &session->words, session_next_settings(session),
                        &problem))
            notify_problem(&session->console, &problem);
    }
    return command;
}

/* A note about the file is shown under the board, where the player will see it. */
static bool load_game(Session *session, Problem *problem)
{
    const char *path = session->commands.file;
    const Echo name = echo_name(path);
    const Language language = problem->language;
    LineNote report;
    const bool is_loaded = session_load(session, path, &report);
    const Phrase said = with_line_number(language, &report);
    if (!is_loaded)
        return fail(problem, "cannot load \"%s\": %s%s", name.text, said.text,
                    file_name_advice(language, path));
    session->screen.notice =
        has_note(&report)
            ? phrase(language, "Loaded, with a note: %s.", said.text)
            : phrase(language, "Loaded \"%s\"; a loaded game does not count for best times.",
                     name.text);
    return true;
}

/* Runs a command that leads to the game screen. If it cannot, it returns false with the cause. */
static bool enter_game(Session *session, Command command, Problem *problem)
{
    const Action action = command.action;
    const bool has_game = session->stage != NO_GAME;
    if (action == DO_PLAY || action == DO_NEW || (action == DO_RETRY && has_game)) {
        session_start(session, command);
        return true;
    }
    if (action == DO_UNDO && has_game)
        return undo_with_notice(session, problem);
    if (action == DO_LOAD)
        return load_game(session, problem);
    if (action == DO_RESUME && has_game) {
        if (game_is_over(&session->game))
            return fail(problem, "that game is over; type retry to play the same board again");
        session->stage = GAME_STARTED;
        return true;
    }
    commands_clear(&session->commands); /* one message is enough for a whole line of moves */
    if (has_game && !game_is_over(&session->game))
        return fail(
            problem,
            "no game is running; type resume to go back to the last one, or 1 to start one");
    return fail_without_game(problem);
}

/* Under --instant, choosing a level also starts its game. Returns true if it has. */
static bool change_level(Session *session)
{
    const Command new_game = {.action = DO_NEW};
    const bool is_chosen = levels_screen(session);
    const bool plays = is_chosen && session->options.style.instant;
    if (is_chosen && !plays && session->stage == GAME_LOADED) /* 1 now starts the new size */
        session->stage = GAME_STARTED;
    return_to_menu(session);
    if (!plays || !confirm(session, new_game.action))
        return false;
    session_start(session, new_game);
    return true;
}

/* Returns true if the command leads to the game screen. */
static bool run_menu_command(Session *session, Command command, ReviewProgress *place)
{
    Console *console = &session->console;
    const bool has_game = session->stage != NO_GAME;
    Problem problem = {.language = console->style->language};
    if (command.action == DO_LEVEL)
        return change_level(session);
    if (command.action == DO_SCORES) {
        show_best_times(console, session->options.scores);
        show_menu(session);
    } else if (command.action == DO_HELP) {
        console_begin(console, SCENE_TEXT);
        help_commands(console);
    } else if (command.action == DO_BOARD && console->style->instant) { /* the Esc key */
        place->shown = 0;
        return_to_menu(session);
    } else if (command.action == DO_REVIEW && has_game) {
        if (review_screen(session, place))
            return_to_menu(session);
    } else if (command.action == DO_SAVE && has_game) {
        answer_save(session);
    } else if (enter_game(session, command, &problem)) {
        return true;
    } else {
        notify_problem(console, &problem);
    }
    return false;
}

bool menu_screen(Session *session)
{
    ReviewProgress place = {0};
    session->screen.notice.text[0] = '\0';
    if (session->stage == GAME_STARTED && game_is_over(&session->game))
        show_menu(session); /* the settle screen has just been shown */
    else
        return_to_menu(session);
    for (;;) {
        const Command command = ask_choice(session, place.shown > 0);
        if (session->ended)
            return false;
        if (!confirm(session, command.action))
            continue;
        if (command.action == DO_QUIT)
            return false;
        if (run_menu_command(session, command, &place))
            return true;
    }
}
