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
    int imbalance[SUPPLY_MAX_KINDS];
    /* Of the chessboard's colours, among the cells that are open at each depth. */
    int open_imbalance[FIGURE_MAX_CELLS + 1];
    /* Where this attempt came nearest to a solution. */
    int fewest_open_cells;
    int16_t left_over[SUPPLY_MAX_KINDS];
} Preference;

void preference_start(Preference *preference, const Setup *setup);
/* False if the pieces that are left cannot even out the colours. It must see each node of a path.
 */
bool preference_allows(Preference *preference, const Walk *walk);
void preference_note(Preference *preference, const Walk *walk);
/* Best first, with some chance in it. */
void preference_sort(Preference *preference, const Walk *walk, int *options, int count);
/* Ends an attempt. */
void preference_learn(Preference *preference);
