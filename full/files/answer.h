/* Reading a file as a student's answer to a board that the teacher handed out (the handout).
 * Use it like playback.h. It prints nothing: what there is to say is left in the Answer. */
#ifndef FILES_ANSWER_H
#define FILES_ANSWER_H

#include "gamefile.h"

/* What has happened in one game of an answer. */
typedef struct {
    enum { ON_THE_BOARD, ON_ANOTHER_BOARD, UNREADABLE } status;
    bool layout_checked; /* is its own layout known to be the right one? */
    bool has_own_move;   /* a move that the handout did not have */
    long played, idle;   /* its moves that changed the board, and those that did not */
    LineNote stop;       /* the error that ended it, or why it is not on the board */
    LineNote late;       /* a note on moves that came after the end of the game */
} Attempt;

/* A try is a game on the handed-out board in which the student has made a move. */
static inline bool is_try(const Attempt *attempt)
{
    return attempt->status == ON_THE_BOARD && attempt->has_own_move;
}

typedef struct {
    const Game *handout;
    Game *game;
    GameFile *file;
    Finding found;
    bool in_game;
    long skipped;     /* how many lines of the file were skipped, without the ruled ones */
    LineNote quoted;  /* the first of them that may be a move, or else the first */
    bool may_be_move; /* does that one hold a row and a column of the board? */
    Attempt attempt;  /* the game being read, or the last */
} Answer;

/* Its games are played on `game`. If it cannot be opened, attempt.stop says why. */
bool answer_open(Answer *answer, const char *path, const Game *handout, Game *game,
                 Language language);
bool answer_next_game(Answer *answer);
bool answer_next_move(Answer *answer);
void answer_close(Answer *answer);

/* Describes the lines that were skipped, and the line whose numbers may have been paired wrongly,
 * unless that is 0. It is "" if there is nothing to say. */
Phrase answer_describe_reading(const Answer *answer, long doubtful_line);

#endif
