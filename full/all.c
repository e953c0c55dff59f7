/* The full game in one piece, for where there is no make:
 *
 *     cc -O2 -o minesweeper full/all.c
 *
 * It lists the folders from the bottom up. Compile this file or the others, never both. */
#define _CRT_SECURE_NO_WARNINGS /* Visual Studio refuses fopen and scanf without it */

#ifdef _MSC_VER /* the largest flood needs more than its usual stack in a debug build */
#pragma comment(linker, "/STACK:8388608")
#endif

#include "../board.c"
#include "../check.c"

#include "text/chinese.c"
#include "text/encoding.c"
#include "text/language.c"
#include "text/problem.c"
#include "text/wrap.c"

#include "solver/argument.c"
#include "solver/clues.c"
#include "solver/contradiction.c"
#include "solver/deduce.c"
#include "solver/endgame.c"
#include "solver/fifty.c"
#include "solver/frontier.c"
#include "solver/guess.c"
#include "solver/hardsteps.c"
#include "solver/noguess.c"
#include "solver/odds.c"
#include "solver/outlook.c"
#include "solver/possible.c"
#include "solver/solver.c"
#include "solver/ways.c"

#include "game/game.c"
#include "game/judge.c"
#include "game/review.c"
#include "game/settings.c"
#include "game/timer.c"

#include "input/draft.c"
#include "input/editor.c"
#include "input/events.c"
#include "input/keys.c"
#include "input/line.c"
#include "input/mouse.c"
#include "input/parser.c"
#include "input/untidy.c"
#include "input/words.c"

#include "files/answer.c"
#include "files/array.c"
#include "files/badline.c"
#include "files/boardfile.c"
#include "files/gamefile.c"
#include "files/gameline.c"
#include "files/gridfile.c"
#include "files/mbf.c"
#include "files/notation.c"
#include "files/overwrite.c"
#include "files/page.c"
#include "files/playback.c"
#include "files/position.c"
#include "files/record.c"
#include "files/save.c"
#include "files/scores.c"
#include "files/writer.c"

#include "session/console.c"
#include "session/options.c"
#include "session/session.c"
#include "session/viewport.c"

#include "screens/buttons.c"
#include "screens/colors.c"
#include "screens/display.c"
#include "screens/game.c"
#include "screens/grid.c"
#include "screens/help.c"
#include "screens/hint.c"
#include "screens/instant.c"
#include "screens/lesson.c"
#include "screens/levels.c"
#include "screens/menu.c"
#include "screens/odds.c"
#include "screens/prompt.c"
#include "screens/reasons.c"
#include "screens/review.c"
#include "screens/settle.c"
#include "screens/title.c"
#include "screens/window.c"

#include "modes/analyse.c"
#include "modes/autoplay.c"
#include "modes/bot.c"
#include "modes/deal.c"
#include "modes/grade.c"
#include "modes/match.c"
#include "modes/replay.c"
#include "modes/review.c"

#include "main.c"
