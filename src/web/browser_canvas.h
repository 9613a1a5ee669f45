#pragma once

#include "ui/canvas.h"

/* Draws on whichever canvas element the page has chosen. */
Canvas browser_canvas(void);
