/* The lists of commands, keys and options. */
#ifndef SCREENS_HELP_H
#define SCREENS_HELP_H

#include "../session/console.h"

void help_how_to_play(Console *console);
void help_commands(Console *console);
void help_options(Language language);

#endif
