/* What `help` and --help say. */
#include "help.h"

int help_how_to_play(const Style *style)
{
    return say(style->language,
               style->keys ? "w a s d move, k opens, j flags, 0 leaves, ? lists the rest.\n"
                           : "3 4 opens row 3, column 4. f 3 4 flags it. help lists the rest.\n");
}

int help_commands(const Style *style)
{
    if (style->keys)
        return say(style->language,
                   "  w a s d, arrows  move     k, space  open     j  flag     l  question mark\n"
                   "  q  chord     h  hint     %%  odds     e  peek     u  undo\n"
                   "  0  leave for the menu, where c continues, r retries and v reviews the game\n"
                   "  :  type a command, such as :new, :save FILE or (at the menu) :load FILE\n");
    return say(style->language,
               "Row first, then column. * is closed; . is open and touches no mine.\n"
               "  3 4          open a cell                hint, h     a safe cell, and why\n"
               "  f 3 4        set a flag, or remove it   odds        each cell's risk\n"
               "  f 2 9 f 6 3  flag two: each needs an f  peek        show or hide the mines\n"
               "  ? 3 4        set or remove a ? mark     undo, u     take back a move\n"
               "  c 3 4        chord: open around a       board       draw the board again\n"
               "               number that has its flags  stats       moves, 3BV and seed\n"
               "  new [SEED]   start another game         retry       the same mines again\n"
               "  save FILE    write the game to a file   quit, q, 0  leave; resume comes back\n"
               "  load FILE    at the menu: go on with a saved game\n"
               "  review       at the menu: which moves were guesses, and what could be known\n"
               "A game with hint, odds, peek, undo or retry does not count for best times.\n");
}

void help_options(Language language)
{
    say(language,
        "Usage: minesweeper [OPTION]...\n"
        "  --level NAME            beginner (default), intermediate or expert\n"
        "  --rows R  --cols C  --mines M     a custom size, up to 100x100\n"
        "  --seed N                0 to 4294967295: one seed, one board, everywhere\n"
        "  --first open|safe|any   what the first move keeps free (default open)\n"
        "  --no-guess              only boards that logic can clear\n"
        "  --keys   --instant      a cursor: keys act at Enter, or as under \"make keys\"\n"
        "  --color  --lang en|zh   colour; English or Chinese (default: from the locale)\n"
        "  --scores FILE           where best times are kept\n"
        "  --load FILE             go on with the file's last game\n"
        "  --board FILE            the same, for a grid of mines in another notation\n"
        "  --analyse FILE          the hint and the odds for a position\n"
        "  --record FILE           append every game to FILE as it is played\n"
        "  --replay FILE...        show the games in the files (- is standard input)\n"
        "  --bot                   one line of reply to each command, for programs\n"
        "  --match N               the same with a referee, for N games\n"
        "  --grade FILE...         judge answers to the board of --load, --board, --seed\n"
        "  --review FILE...        show each game's guesses, and what could be known\n"
        "  --deal N                print N games, each a layout and its first move\n"
        "  --hard-steps K          deal no-guess boards that need at least K hard steps\n"
        "  --autoplay N            let the solver play N games\n"
        "  --quiet  --help  --version\n"
        "Exit status: 0 done, 1 an expect failed, 2 a bad option, file or output.\n");
}
