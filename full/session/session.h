/* One run of the program: its options, the game in hand, and what comes next.
 * People, bots and the autoplayer all start games and make moves through here. */
#ifndef SESSION_H
#define SESSION_H

#include "../files/record.h"
#include "../input/parser.h"
#include "../screens/screen.h"
#include "../solver/solver.h"
#include "options.h"

/* Start it zeroed. It is far too large for the stack. */
typedef struct {
    Options options;
    ExitStatus status;
    Problem problem; /* why the latest thing was refused */

    Settings next; /* for the next fresh game */
    bool ranking;  /* are fresh games ranked? */

    Game game;     /* being played, or just ended */
    bool has_game; /* false until there has been one */
    bool loaded;   /* it comes from --load, and has not been taken up yet */
    bool ranked;
    Timer timer;
    Screen screen;
    Recorder recorder;

    bool ended; /* there is no more input, or nowhere for output to go */
    Input input;
    Words words;
    Commands commands;
    Solver solver;
} Session;

bool session_open(Session *session, int argc, char **argv);
ExitStatus session_close(Session *session);
void session_fail(Session *session); /* reports session->problem, for exit status 2 */
void session_raise(Session *session, ExitStatus status);

/* The settings of the game that DO_PLAY would start. */
const Settings *session_coming(const Session *session);

/* DO_PLAY takes up the loaded game if there is one. Otherwise the game is a fresh one. */
void session_start(Session *session, Command command);
Outcome session_play(Session *session, Command command); /* a move or undo */
bool session_open_cell(Session *session, Cell cell);
bool session_save(Session *session, const char *path);

/* Sends what has been printed, as must be done before waiting for input. False if that fails. */
bool session_flush(Session *session);

#endif
