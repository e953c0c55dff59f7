/* A game is a board and the moves made on it. Every move, from any source, goes through
 * game_play(). */
#ifndef GAME_H
#define GAME_H

#include "../solver/solver.h"
#include "command.h"
#include "settings.h"

enum { MAX_MOVES = 10000000 };

/* A move in the history. It is kept small, because there may be millions. */
typedef struct {
    uint8_t action, row, col;
    uint16_t changed; /* how many entries of Game.changes belong to it */
} Move;

/* Start it zeroed, and end with game_free(). */
typedef struct {
    Settings settings;
    Board board;
    bool has_layout; /* did the mines come from a file, and not from the seed? */
    Cell first;      /* the first cell that was opened, even if that was undone; row 0 if none */
    bool has_start;  /* true if `first` was protected or handed out, so that it is surely safe */
    long long work;  /* the steps spent on making boards since game_reset_work() */
    Move *moves;     /* the moves that changed the board, without those that were undone */
    Change *changes; /* what they changed, in the same order */
    int move_count, move_capacity;
    int change_count, change_capacity;

    /* A handout is a game that was loaded, or the one that answers are graded on. */
    bool handed_out;
    bool was_open[ROWS + 2][COLS + 2]; /* its open cells; not kept in a copy of the game */

    /* The journal is for the review. It has every move and every undo since the last retry. */
    bool keeps_journal;
    bool journal_is_full; /* later moves are missing: too many, or not enough memory */
    Move *journal;
    int journal_count, journal_capacity;
    int handout_steps; /* how many entries of the journal came with the handout */
} Game;

/* A board as a file gives it. */
typedef struct {
    int rows, cols;
    bool mine[ROWS + 2][COLS + 2];
} Layout;

/* IGNORED is a legal move that changes nothing. With IGNORED and REFUSED, the Problem says why. */
typedef enum { PLAYED, IGNORED, REFUSED } Outcome;

extern const char *const state_names[3];

void game_start(Game *game, const Settings *settings);
void game_restart(Game *game); /* for retry: the same mines, with no move made */
void game_hand_out(Game *game);
void game_set_start(Game *game, Cell start);
void game_keep_journal(Game *game); /* for this game and all later ones */
void game_reset_work(Game *game);
void game_free(Game *game);
Outcome game_play(Game *game, Command command, Problem *problem); /* a move or undo */
Command command_of(Move move);
Command game_last_move(const Game *game); /* which must exist */
bool game_is_over(const Game *game);
bool game_can_peek(const Game *game, Problem *problem);
bool game_is_on_board_of(const Game *game, const Game *other);
Cell game_centre(const Game *game);
bool game_has_seed(const Game *game); /* false for a layout that came without a seed */
Phrase game_seed(const Game *game);   /* "-" if the game has no seed */

/* What the player knows about `board`, which is the game's board now or at an earlier time. */
View game_view(const Game *game, const Board *board);
void game_board_before(const Game *game, Board *before); /* as it was before the last move */

/* A hint for the board `before`, where the player opened `cell` at the given `risk`. */
Hint game_hint_instead(const Game *game, Board *before, Cell cell, int risk, Solver *solver);

/* The cells that a move aims to open. For a chord, they are the closed neighbours with no flag. */
Near cells_to_open(const Board *board, Command move);
bool chord_would_open(const Board *board, Cell cell); /* would it open any cell now? */

/* If the last move was a chord that hit a mine, the flags that misled it. Otherwise none. */
Near game_wrong_flags(const Game *game);

/* The mine that the last move hit. If a chord hit several, it is the one with the highest risk. */
Cell game_mine_hit(const Game *game, const Odds *odds);
Hint game_hint(const Game *game, Solver *solver);

int layout_mines(const Layout *layout);
bool fail_on_layout_size(Problem *problem); /* says which sizes a layout may have */
bool layout_is_on(const Layout *layout, const Board *board); /* do they have the same mines? */

/* Gives a layout, and so also a size, to a game that has no mines yet. Its flags and question marks
 * are kept. */
bool game_use_layout(Game *game, const Layout *layout, Problem *problem);
void game_copy_mines(Game *game, const Game *original); /* with no move made */
bool game_copy(Game *game, const Game *original, Problem *problem);

#endif
