/* What `help` and --help say. */
#include "help.h"

void help_how_to_play(Console *console)
{
    if (console->style->instant)
        tell(console, "Click or Space: open   Right click or f: flag   Arrows: move\n");
    else if (console->style->keys)
        tell(console, "w a s d move, k opens, j flags, 0 leaves, ? lists all keys.\n");
    else
        tell(console,
             "Type 3 4 to open row 3, column 4, or f 3 4 to flag it. help lists all commands.\n");
}

void help_commands(Console *console)
{
    const Style *style = console->style;
    if (style->instant) /* the window breaks these lines where there are three spaces */
        tell(console,
             "Click, Space: open, or chord on a number   Right click, Ctrl+click, f: flag\n"
             "Both buttons, q: chord   l: question mark   Wheel: scroll\n"
             "Arrows, w a s d: move   Shift+arrow: move 5\n"
             "h: hint   %%: odds   u: undo   e: peek   n: new game   Esc: close\n"
             "A typed command begins with a colon, as in :save FILE or :load FILE\n");
    else if (style->keys)
        tell(console,
             "  w a s d, arrows  move    k, space  open    j, f  flag    l  question mark\n"
             "  q  chord     h  hint     %%  odds     e  peek     u  undo\n"
             "  0  leave for the menu, where c continues, r retries and v reviews the game\n"
             "  :  type a command, such as :new, :save FILE or (at the menu) :load FILE\n");
    else
        tell(console,
             "Row first, then column. * is closed; . is open and touches no mine.\n"
             "  3 4          open a cell                hint, h     a safe cell, and why\n"
             "  f 3 4        set a flag, or remove it   odds        each cell's risk\n"
             "  f 2 9 f 6 3  flag two cells             peek        show or hide the mines\n"
             "  ? 3 4        set or remove a ? mark     undo, u     take back a move\n"
             "  c 3 4        chord: open around a       board       draw the board again\n"
             "               number that has its flags  stats       moves, 3BV and seed\n"
             "  new [SEED]   start another game         retry       the same mines again\n"
             "  save FILE    write the game to a file   quit, q, 0  leave; resume comes back\n"
             "  load FILE    at the menu: continue a saved game\n"
             "  review       at the menu: see why you lost, and which guesses were needless\n"
             "A game with hint, odds, peek, undo or retry does not count for best times.\n");
}

void help_options(Language language)
{
    say(language,
        "Usage: minesweeper [OPTION]...\n"
        "  --level NAME            beginner (default), intermediate or expert\n"
        "  --rows R  --cols C  --mines M     a custom size, up to 100x100\n"
        "  --seed N                0 to 4294967295; the same seed gives the same board\n"
        "  --first open|safe|any   how the first move is protected (default open)\n"
        "  --no-guess              only boards that can be won without guessing\n"
        "  --keys   --instant      a cursor; for the mouse too, run minesweeper-keys\n"
        "  --color  --lang en|zh   colour; English or Chinese (default: from the locale)\n"
        "  --scores FILE           the file for best times\n"
        "  --load FILE             continue the last game in a game file\n"
        "  --board FILE            play a grid of mines from another program\n"
        "  --analyse FILE          give a hint and the odds for a position\n"
        "  --record FILE           add every game to FILE as it is played\n"
        "  --replay FILE...        show the games in the files (- is standard input)\n"
        "  --bot                   for programs: one line of reply to each command\n"
        "  --match N               like --bot, with a referee, for N games\n"
        "  --grade FILE...         grade answers; needs --load, --board or --seed\n"
        "  --review FILE...        explain the guesses in each game\n"
        "  --deal N                print N boards, each with its first move\n"
        "  --hard-steps K          with --deal: easy rules must fail at least K times\n"
        "  --autoplay N            let the solver play N games\n"
        "  --quiet  --help  --version\n"
        "Exit status: 0 normal, 1 an \"expect\" line failed, 2 an error.\n");
}
