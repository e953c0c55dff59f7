/* The game file format, read as a stream. docs/files.md describes it.
 *
 *     while (gamefile_next_game(file))
 *         while ((found = gamefile_next(file)) != FOUND_END)
 *             ...
 *
 * This reader plays the moves and says what it finds. It prints nothing. badline.c decides whether
 * a line that cannot be read is skipped or is an error. The reader's two users decide what to do
 * next: playback.c for --load and --replay, and answer.c for --grade. */
#ifndef FILES_GAMEFILE_H
#define FILES_GAMEFILE_H

#include "../game/game.h"
#include "../input/draft.h"
#include "../input/parser.h"

/* What happens to a line that cannot be read. */
typedef enum {
    AS_GAMES, /* it is an error, unless it is a title */
    AS_ANSWER /* it is read again without a list mark, and if that fails it is skipped */
} ReadAs;

typedef enum {
    FOUND_NOTHING, /* a line that needs no action: a blank one, a setting or a row of the layout */
    /* Start the game from the Setup now. A recording can have flags before its layout. Then this is
     * found twice: before the first flag, and again when the layout has been read. */
    FOUND_SETUP,
    FOUND_MOVE,                /* a move or an undo has been played, and has changed the board */
    FOUND_MOVE_WITHOUT_EFFECT, /* a move has been played, but it has changed nothing */
    FOUND_LATE_MOVE,           /* the first move after the game has ended; it is not played */
    FOUND_EXPECT,
    FOUND_SKIPPED_LINE,
    FOUND_ERROR, /* the rest of this game cannot be read */
    FOUND_END
} Found;

/* What a game says before its moves. */
typedef struct {
    SettingsDraft draft;
    Layout layout; /* it has no rows if there is none */
    long line;     /* the last row of the layout, or else the last setting, or else 0 */
    bool has_settings;
    bool started; /* has FOUND_SETUP been given before? */
} Setup;

/* The details of what was found. The caller sets problem.language, and the reader does the rest. */
typedef struct {
    long game_number;  /* from 1 */
    bool is_versioned; /* does the first game begin with the version line? */
    long line;         /* 0 for the file as a whole */
    long end_line;     /* the line that ended the game, or 0 */
    /* The first line of this game that was played and held several moves, or half of one; or 0. */
    long doubtful_line;
    Setup setup;
    Command move;
    State expected;
    Problem problem;      /* the cause of an error */
    bool is_grid;         /* true if the error is a board in another notation */
    bool is_column_first; /* true if the error is a heading that puts the column first */
    const char *text;     /* a skipped line, as it was written ... */
    const char *clean;    /* ... and as in Words; "" if it is not text */
    long skipped_lines;
} Finding;

typedef struct GameFile GameFile; /* its fields are in gamereader.h */

/* Moves are played on `game`. `settings` are used for whatever the file does not say. `handout` is
 * the game that the moves may continue, or NULL. If the file cannot be opened, this returns NULL.
 */
GameFile *gamefile_open(const char *path, ReadAs read_as, const Settings *settings,
                        const Game *handout, Game *game, Finding *finding);
void gamefile_close(GameFile *file);

/* Skips what is left of the current game. Returns false if no other follows. */
bool gamefile_next_game(GameFile *file);
Found gamefile_next(GameFile *file);

Phrase describe_late_move(const Finding *finding);

#endif
