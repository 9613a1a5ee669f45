/* The nearest of a terminal's numbered colours. */
#pragma once

#include "ui/graphics/geometry.h"

int colour_of_256(Colour colour);
/* By hue. Greys are -1, which leaves them to the terminal's own two colours. */
int colour_of_8(Colour colour);
