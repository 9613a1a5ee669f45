#include "pentamino/solver/first_tiling.h"

static bool keep_first(void *first, const Placements *solution)
{
    *(Placements *)first = *solution;
    return false;
}

PentaCount tiling_solve(const TilingProblem *problem, Placements *solution, const Control *control)
{
    return tiling_list(problem, true, keep_first, solution, control);
}
