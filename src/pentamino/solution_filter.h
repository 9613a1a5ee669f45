/* What enthusiasts look for in a solution. Turning or reflecting it changes neither. */
#pragma once

#include "pentamino/model/problem.h"

/* All zero keeps every solution. */
typedef struct {
    /* Every piece has a cell on the figure's edge, or in a solid on its surface. */
    bool border;
    /* At no point do four pieces meet, nor in a solid along any edge. */
    bool no_crossroads;
} SolutionFilter;

bool solution_filter_keeps(SolutionFilter filter, const TilingFigure *figure,
                           const Placements *solution);
