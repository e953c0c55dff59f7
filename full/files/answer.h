/* Reading a file as an answer to a board that was handed out. It is used as playback.h is, but
 * prints nothing: what there is to say is left in the Answer. docs/grading.md has the rules. */
#ifndef FILES_ANSWER_H
#define FILES_ANSWER_H

#include "gamefile.h"

typedef struct {
    long line;       /* 0 for the file as a whole */
    Problem problem; /* its cause is "" if there is nothing to say */
} LineNote;

static inline bool has_note(const LineNote *remark)
{
    return remark->problem.cause[0] != '\0';
}

/* What has become of one game of an answer. */
typedef struct {
    enum { ON_THE_BOARD, ON_ANOTHER_BOARD, UNREADABLE } status;
    bool layout_checked; /* has its own layout been seen to be the right one? */
    bool has_own_move;   /* beyond the handout's */
    long played, idle;   /* its moves that changed the board, and those that did not */
    LineNote stop;       /* the bad line that stopped it, or why it is not on the board */
    LineNote late;       /* on moves that came after its end */
} Attempt;

static inline bool is_try(const Attempt *attempt)
{
    return attempt->status == ON_THE_BOARD && attempt->has_own_move;
}

typedef struct {
    const Game *handout;
    GameFile *file;
    bool in_game;
    bool past_title; /* has its first move come? */
    int title_lines;
    LineNote title;  /* on the first of those */
    Attempt attempt; /* the game being read, or the last */
} Answer;

/* Its games are played on `game`. If it cannot be opened, attempt.stop says why. */
bool answer_open(Answer *answer, const char *path, const Game *handout, Game *game,
                 Language language);
bool answer_next_game(Answer *answer);
bool answer_next_move(Answer *answer);
void answer_close(Answer *answer);

#endif
