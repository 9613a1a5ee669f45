/* Changes to a whole figure. Pieces on the field go along with it, and nothing leaves the field. */
#pragma once

#include "base/grid.h"
#include "pentamino/game.h"

/* The figure's cells, for the drawing tools. */
CellGrid penta_figure_grid(PentaGame *game);
/* That far, or as far as the field allows. False if that is nowhere. */
bool penta_shift_figure(PentaGame *game, int right, int down);
/* About its middle, as nearly as the field allows. False, with no change, if it would not fit.
 * A one-sided piece that may not be mirrored goes back to the tray. */
bool penta_turn_figure(PentaGame *game, PentaMotion motion);
