/* The escape codes that the game sends to a terminal. full/keys.sh sends those that set it up. */
#ifndef SCREENS_TERMINAL_H
#define SCREENS_TERMINAL_H

#define GO_TO_LINE "\033[%dH" /* a format for printf(); the top line is 1 */
#define ERASE_REST_OF_LINE "\033[K"
#define ERASE_REST_OF_SCREEN "\033[J"

/* A colour is a list of numbers, with ; between them, such as ESC [ 1 ; 38 ; 5 ; 160 m. */
#define COLOR_START "\033["
#define COLOR_END "m"
#define COLOR_PLAIN "0"
#define COLOR_BOLD "1"
#define COLOR_UNDERLINE "4"
#define COLOR_REVERSE "7"
#define COLOR_TEXT "38;5"   /* and then a number from the palette of 256 */
#define COLOR_GROUND "48;5" /* the same */

#endif
