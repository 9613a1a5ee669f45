#include "pentamino/solver/tiling.h"

#include <stdlib.h>

#include "base/memory.h"
#include "pentamino/model/classic_problem.h"
#include "pentamino/solver/classic/classic.h"
#include "pentamino/solver/counting.h"
#include "pentamino/solver/setup/reasons.h"
#include "pentamino/solver/tree/tree_list.h"

static PentaCount search_any(Setup *setup, Listing listing, const Control *control)
{
    Effort effort;
    effort_start(&effort, control);
    PentaCount count = {.complete = true,
                        .obstacle = area_obstacle(setup->problem, &setup->supply)};
    if (count.obstacle.kind)
        return count;
    site_build(&setup->site, setup->problem, &setup->supply);
    setup->cover = cover_of(&setup->site, &setup->supply);
    count.obstacle = shape_obstacle(setup);
    if (!count.obstacle.kind)
        count.obstacle = colour_obstacle(setup->problem, &setup->supply);
    if (!count.obstacle.kind)
        count =
            listing.visit ? tree_list(setup, listing, &effort) : count_solutions(setup, &effort);
    cover_free(&setup->cover);
    site_free(&setup->site);
    return count;
}

/* With no visitor it counts. */
static PentaCount search(const TilingProblem *problem, Listing listing, const Control *control)
{
    Setup *setup = allocate(1, sizeof *setup);
    setup->problem = problem;
    supply_build(&setup->supply, problem);
    PentaCount count =
        control->tiling_method == TILING_ANY_METHOD && problem_is_classic(problem)
            ? classic_search(problem, listing.distinct, listing.visit, listing.context, control)
            : search_any(setup, listing, control);
    if (count.complete && !count.too_large && count.total == 0 && !count.obstacle.kind) {
        count.obstacle = colour_obstacle(problem, &setup->supply);
        if (!count.obstacle.kind)
            count.obstacle.kind = PENTA_EVERY_WAY_WAS_TRIED;
    }
    free(setup);
    return count;
}

PentaCount tiling_count(const TilingProblem *problem, const Control *control)
{
    return search(problem, (Listing){0}, control);
}

PentaCount tiling_list(const TilingProblem *problem, bool distinct, TilingVisitor visit,
                       void *context, const Control *control)
{
    return search(problem, (Listing){distinct, visit, context}, control);
}
