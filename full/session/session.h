/* A Session is one run of the program: its options, the current game, and the settings for the
 * next. Players, bots and --autoplay all start games and make moves through it. */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "../files/record.h"
#include "../game/review.h"
#include "../game/timer.h"
#include "../input/events.h"
#include "../input/parser.h"
#include "console.h"

/* GAME_LOADED means that the game of --load has not been started yet. */
typedef enum { NO_GAME, GAME_LOADED, GAME_STARTED } Stage;

/* Would a win count for best times? RUN_UNRANKED means no, for every game of this run. */
typedef enum { RUN_UNRANKED, GAME_UNRANKED, RANKED } Ranking;

/* What the game screen remembers from one command to the next. */
typedef struct {
    Cell cursor;
    bool peeking;
    Ranking told;  /* the ranking that the player was last told about */
    Action last;   /* the command whose answer is on the screen, or DO_NOTHING */
    Phrase notice; /* what to say under the board until the next prompt, or "" */
} Screen;

/* How the latest commands were given. Only --instant has single keys and the mouse. A click on a
 * button counts as its key. */
typedef enum { FROM_LINE, FROM_KEY, FROM_MOUSE } Source;

/* Start it zeroed. It is far too large for the stack. */
typedef struct {
    Options options;
    ExitStatus status;

    Settings next; /* for the next fresh game */
    Game game;     /* being played, or just ended or left */
    Stage stage;
    Ranking ranking;
    Timer timer;
    Recorder recorder;
    char loaded_path[MAX_NAME]; /* the game file that was loaded last, or "" */
    Screen screen;
    Console console;

    bool ended; /* there is no more input, or nowhere for output to go */
    Input input;
    EventReader events;
    Mouse mouse;
    Source source;
    Words words;
    Commands commands;
    Solver solver;
    Judge judge;
    Review review;
} Session;

bool session_open(Session *session, int argc, char **argv);
ExitStatus session_close(Session *session);
void session_set_status(Session *session, ExitStatus status);
void session_warn(Session *session, Phrase warning);         /* on standard error */
void session_fail(Session *session, const Problem *problem); /* the same, and it sets status 2 */

/* The settings of the game that DO_PLAY would start. */
const Settings *session_next_settings(const Session *session);

/* For DO_PLAY, DO_NEW and DO_RETRY. DO_PLAY continues the loaded game if there is one. */
void session_start(Session *session, Command command);
void session_unrank(Session *session); /* call it when the player gets help */
Outcome session_play(Session *session, Command command, Problem *problem); /* a move or undo */
bool session_save(Session *session, const char *path, Problem *problem);

/* For `load` at the menu. If it fails, nothing changes. `report` gets the last error or note. */
bool session_load(Session *session, const char *path, LineNote *report);

/* Opens a cell, first removing a mark that blocks it. If the move is refused, it prints the error,
 * sets status 2 and returns false. */
bool session_open_cell(Session *session, Cell cell);

/* Flushes standard output. Call it before waiting for input. Returns false if it fails. */
bool session_flush(Session *session);

#endif
