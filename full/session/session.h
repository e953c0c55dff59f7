/* One run of the program: its options, the game in hand, and what comes next.
 * People, bots and the autoplayer all start games and make moves through here. */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "../files/record.h"
#include "../game/review.h"
#include "../game/timer.h"
#include "../input/parser.h"
#include "options.h"

typedef enum { NO_GAME, GAME_LOADED, GAME_STARTED } Stage; /* a loaded game waits to be taken up */

/* Whether a win would count for best times: not in this run, not in this game, or yes. */
typedef enum { RUN_UNRANKED, GAME_UNRANKED, RANKED } Ranking;

/* What the game screen remembers from one command to the next. */
typedef struct {
    Cell cursor;
    bool peeking;
    Ranking told;   /* the ranking as the player knows it */
    int lines;      /* how many have been printed since the column numbers */
    Action last;    /* the command before this one ... */
    int page;       /* ... and how far its answer got, if one screen could not hold it */
    Problem notice; /* what to say under the board until the next prompt; its cause may be "" */
} Screen;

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

    bool ended; /* there is no more input, or nowhere for output to go */
    Input input;
    Words words;
    Commands commands;
    Solver solver;
    Judge judge;
    Review review;
} Session;

bool session_open(Session *session, int argc, char **argv);
ExitStatus session_close(Session *session);
void session_set_status(Session *session, ExitStatus status);
void session_fail(Session *session, const Problem *problem); /* says why, and raises an error */

/* The settings of the game that DO_PLAY would start. */
const Settings *session_next_settings(const Session *session);

/* For DO_PLAY, which takes up the loaded game if there is one, DO_NEW and DO_RETRY. */
void session_start(Session *session, Command command);
void session_unrank(Session *session); /* for after the player has had help */
Outcome session_play(Session *session, Command command, Problem *problem); /* a move or undo */
bool session_save(Session *session, const char *path, Problem *problem);

/* For `load` at the menu. If it fails, nothing changes. `report` gets the error, or the last note.
 */
bool session_load(Session *session, const char *path, LineNote *report);

/* Opens a cell, after taking off a mark that is in the way. A refusal fails the run. */
bool session_open_cell(Session *session, Cell cell);

/* Sends what has been printed, as must be done before waiting for input. False if that fails. */
bool session_flush(Session *session);

#endif
