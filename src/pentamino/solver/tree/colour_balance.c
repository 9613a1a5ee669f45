#include "pentamino/solver/tree/colour_balance.h"

#include <stdlib.h>

void colour_balance_start(ColourBalance *balance, const Setup *setup)
{
    balance->site = &setup->site;
    for (int kind = 0; kind < setup->supply.count; kind++)
        balance->of_kind[kind] = shape_imbalance(&setup->supply.kinds[kind].shape);
    balance->at_depth[0] = 0;
    for (int cell = 0; cell < setup->site.count; cell++)
        balance->at_depth[0] += chessboard_colour(setup->site.cells[cell]);
}

bool colour_balance_allows(ColourBalance *balance, const Walk *walk)
{
    if (walk->depth == 0)
        return true;
    const Option *last = &walk->cover->options[walk->steps[walk->depth - 1].option];
    int imbalance = balance->at_depth[walk->depth - 1];
    for (int i = 0; i < last->size; i++)
        imbalance -= chessboard_colour(balance->site->cells[option_cells(walk->cover, last)[i]]);
    balance->at_depth[walk->depth] = imbalance;
    int most = 0;
    for (int kind = 0; kind < walk->cover->kind_count; kind++)
        most += walk->left[kind] * balance->of_kind[kind];
    return abs(imbalance) <= most;
}
