/* Colours the open cells like a chessboard, to see early that a path leads to no solution. */
#pragma once

#include "pentamino/solver/setup/setup.h"
#include "pentamino/solver/tree/walk.h"

/* An imbalance is how many more cells there are of one colour than of the other. */
typedef struct {
    const Site *site;
    int of_kind[SUPPLY_MAX_KINDS];
    int at_depth[FIGURE_MAX_CELLS + 1]; /* of the cells that are open there */
} ColourBalance;

void colour_balance_start(ColourBalance *balance, const Setup *setup);
/* False if the pieces that are left cannot even out the colours. Call it at each node of a path. */
bool colour_balance_allows(ColourBalance *balance, const Walk *walk);
