/* The first solution that the solver lists. */
#pragma once

#include "pentamino/solver/tiling.h"

/* There is one if the result's total is not 0. */
PentaCount tiling_solve(const TilingProblem *problem, Placements *solution, const Control *control);
