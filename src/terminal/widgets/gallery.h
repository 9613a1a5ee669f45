/* A gallery as a list, with a picture of the selected item beside it. */
#pragma once

#include "terminal/state.h"

void paint_gallery(Terminal *terminal, Box room);
bool gallery_key(Terminal *terminal, const Event *event);
