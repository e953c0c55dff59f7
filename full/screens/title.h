/* The picture on the first screen of --instant. */
#ifndef SCREENS_TITLE_H
#define SCREENS_TITLE_H

#include "../session/options.h"

enum { TITLE_LINES = 5 };

void title_draw(const Style *style);

#endif
