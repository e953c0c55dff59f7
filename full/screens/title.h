/* The picture on the first screen of --instant. */
#ifndef SCREENS_TITLE_H
#define SCREENS_TITLE_H

#include "../session/options.h"
#include "pen.h"

enum { TITLE_LINES = 4 }; /* with a blank line under it */

void title_draw(Pen *pen, const Style *style);

#endif
