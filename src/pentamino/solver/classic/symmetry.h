/* A puzzle's symmetries, and what they do to tilings. */
#pragma once

#include "pentamino/solver/classic/puzzle.h"

/* Bit i is the puzzle's symmetry i. */
typedef unsigned Symmetries;

Symmetries all_symmetries(const Puzzle *puzzle);

/* Those of `group` that keep the cells in place, or 0 if one of them gives lower bits. So exactly
 * one placement of each class has a non-zero result. */
Symmetries stabiliser_of_lowest(const Puzzle *puzzle, Symmetries group, CellBits cells);
/* The same for a whole tiling. */
Symmetries stabiliser_of_lowest_tiling(const Puzzle *puzzle, Symmetries group,
                                       const Tiling *tiling);
/* The different tilings in its class, itself first. Returns how many. */
int tiling_images(const Puzzle *puzzle, const Tiling *tiling, Tiling images[TRANSFORMS]);
