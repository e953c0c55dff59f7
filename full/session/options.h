/* The command line. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "../game/settings.h"
#include "viewport.h"

#define VERSION "1.8.0"

typedef enum {
    MODE_PLAY,
    MODE_REPLAY,
    MODE_BOT,
    MODE_MATCH,
    MODE_GRADE,
    MODE_REVIEW,
    MODE_ANALYSE,
    MODE_DEAL,
    MODE_AUTOPLAY,
    MODE_HELP,
    MODE_VERSION
} Mode;

enum { ANY_STEPS = -1 };

/* How the screens look. */
typedef struct {
    Language language;
    bool color;
    bool keys;    /* there is a cursor */
    bool instant; /* keys act at once, and each screen is drawn over the last */
} Style;

typedef struct {
    Mode mode;
    Settings settings;
    Style style;
    WindowSize window; /* at the start; always 24 by 80, except under --instant */
    bool has_pauses;   /* has full/keys.sh set the terminal to give EOF after a pause? */
    bool has_mines;    /* was --mines given? */
    bool quiet;
    const char *load, *board, *position, *record, *scores; /* NULL if not given */
    int games;                                             /* for --deal, --autoplay and --match */
    int hard_steps; /* the fewest that a dealt board must need, or ANY_STEPS */
    char **files;   /* for --replay, --grade and --review */
    int file_count;
    char default_scores[4096];
} Options;

/* The file names are moved to the front of argv, and options->files points there. */
bool options_read(Options *options, int argc, char **argv, Problem *problem);

#endif
