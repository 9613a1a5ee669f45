/* A page to print, cut up and play on. It is all outlines, to spare ink. */
#pragma once

#include "pentamino/game.h"
#include "ui/files/sheet.h"

/* One page with the bare figure, which is not empty, and under it the pieces that it allows, to cut
 * out. The sheet borrows the game. */
Sheet penta_worksheet(const PentaGame *game);
