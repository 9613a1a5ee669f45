/* Checks on what the solver counts and lists. */
#pragma once

#include "pentamino/solver/solver.h"
#include "unit.h"

/* One of the eight images of a cell of a box, in the box's own coordinates. */
Cell cell_in_orientation(Cell cell, int width, int height, int orientation);
/* The failure shows the game. */
void assert_counts(const PentaGame *game, const Control *control, int64_t total, int64_t distinct);
/* Both listings have that many solutions, each a tiling that keeps the pieces on the figure. None
 * comes twice, and no two of the distinct ones are images of each other. */
void assert_listings(const PentaGame *game, const Control *control, int64_t total,
                     int64_t distinct);
