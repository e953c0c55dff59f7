/* What the three parts of the game file reader share. gameline.c reads one line, and
 * badline.c uses it. gamefile.c uses both: it goes from line to line, and plays the moves.
 * All other code includes gamefile.h instead. */
#ifndef FILES_GAMEREADER_H
#define FILES_GAMEREADER_H

#include "../input/untidy.h"
#include "gamefile.h"
#include "notation.h"

/* How far the current game has been read. */
typedef struct {
    Found pending; /* what the latest line holds, until gamefile_next() has returned it */
    bool has_version, has_quit, reported_late_move;
    bool set_up;        /* the game is up to date with the setup */
    bool layout_ended;  /* no row may come now */
    bool has_mixed_row; /* a row of the layout has both a mine and a safe cell */
    long command_lines;
    long waiting_row_line; /* if a row is waiting for its column, its line */
    long doubtful_line;    /* what goes to the Finding if the latest moves are played */
    Steps steps;
    Notation notation;
} Progress;

struct GameFile {
    ReadAs read_as;
    Settings settings;
    const Game *handout;
    Game *game;
    Finding *finding;
    bool is_mbf;
    Progress now;

    bool again; /* the latest line has not been used yet, so it is read again */
    Input input;
    Words words;
    Commands commands;
    char left_over[ROW_TEXT_SIZE]; /* a row that never got its column */
};

/* gameline.c reads one line. */
bool has_content(const GameFile *file);
bool blame_waiting_row(GameFile *file);
bool is_version_line(const Words *words);
bool begins_with_command(const Words *words);
bool read_commands(GameFile *file);
bool read_words(GameFile *file, bool *may_be_title);

/* badline.c decides what happens to a line that cannot be read. */
bool refuse_column_first_heading(GameFile *file);
bool read_list_item(GameFile *file);
bool is_near_top(const GameFile *file);
Found refuse_as_grid(GameFile *file);
Found skip_or_refuse(GameFile *file, bool may_be_title);

#endif
