/* The lists of commands, keys and options. */
#ifndef SCREENS_HELP_H
#define SCREENS_HELP_H

#include "../session/options.h"

int help_how_to_play(const Style *style);
int help_commands(const Style *style);
void help_options(Language language);

#endif
