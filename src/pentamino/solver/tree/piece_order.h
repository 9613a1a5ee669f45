/* Which pieces to try first when one solution is wanted: the awkward ones, while there is still
 * room for them. It starts from their shapes, and learns from which are left over. */
#pragma once

#include "base/random.h"
#include "pentamino/solver/setup/setup.h"
#include "pentamino/solver/tree/walk.h"

typedef struct {
    const Setup *setup;
    Random random;
    int awkwardness[SUPPLY_MAX_KINDS];
    /* Where this attempt came nearest to a solution. */
    int fewest_open_cells;
    int16_t left_over[SUPPLY_MAX_KINDS];
} PieceOrder;

void piece_order_start(PieceOrder *order, const Setup *setup);
/* Sees each node, to remember the one nearest to a solution. */
void piece_order_note(PieceOrder *order, const Walk *walk);
/* Best first, with some chance in it. */
void piece_order_sort(PieceOrder *order, const Walk *walk, int *options, int count);
/* Ends an attempt. */
void piece_order_learn(PieceOrder *order);
