/* The lists of commands, keys and options. */
#ifndef SCREENS_HELP_H
#define SCREENS_HELP_H

#include "../session/options.h"

enum { HELP_LINES = 10 };

void help_how_to_play(const Style *style); /* one line */
void help_commands(const Style *style);
void help_options(Language language);

#endif
