/* Lines that a player types or pipes. */
#ifndef INPUT_TYPED_H
#define INPUT_TYPED_H

#include "parser.h"

/* Like commands_parse(), with commands_check_typed(). Also, "f" or "f 4" alone on its line waits
 * for the rest of its move, on the next line. The words are used up. */
bool commands_parse_typed(Commands *commands, Words *words, int rows, int cols, Problem *problem);

/* One more rule, for a player's line that has just been parsed. If it begins with a word, each pair
 * needs a word of its own. Otherwise "f 2 9 6 3" and "odds 6 3" would open 6,3 by mistake. */
bool commands_check_typed(Commands *commands, const Words *words, Problem *problem);

#endif
