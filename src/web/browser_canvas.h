#pragma once

#include "ui/graphics/canvas.h"

/* Draws on whichever canvas element the page has chosen. */
Canvas browser_canvas(void);
