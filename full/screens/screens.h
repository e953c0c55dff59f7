/* The screens of the loop menu -> game -> settle. Each is in the file with its name. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "../session/session.h"
#include "lesson.h"

bool menu_screen(Session *session);   /* true if there is a game to play, false to leave */
bool levels_screen(Session *session); /* true if a level or a size was chosen */
bool game_screen(Session *session);   /* true if the game is won or lost, false if it is left */
void settle_screen(Session *session);
void settle_show_current(Session *session); /* only shows it: no time is saved */

/* How far a review has come. Start it zeroed. */
typedef struct {
    int shown;  /* how many lessons have been begun; 0 if no review is in progress */
    int reason; /* where the next page of the latest lesson begins, or 0 */
    Lesson lesson;
} ReviewProgress;

/* Shows the next page. Returns true if the review has ended, and the menu should be shown again. */
bool review_screen(Session *session, ReviewProgress *place);

/* Parses a line that was typed at the menu. Moves on it must fit the `next` game. */
bool menu_parse(Commands *commands, const Words *words, const Settings *next, Problem *problem);

/* The settle screen of any game. `timer` is NULL unless it is ranked. */
void settle_show(Session *session, const Game *game, const Tally *tally, const Timer *timer);

#endif
