/* What a search for tilings tells its caller. */
#pragma once

#include "pentamino/model/problem.h"
#include "pentamino/solver/obstacle.h"

typedef struct {
    int64_t total;
    int64_t distinct;
    bool complete;  /* false if the search was stopped: there are then at least this many */
    bool too_large; /* there are more than INT64_MAX, and the counts are 0 */
    PentaObstacle obstacle;
} PentaCount;

/* A solution begins with the problem's placed pieces, in their order. A cell that nothing covers is
 * a hole. Return false to stop. */
typedef bool (*TilingVisitor)(void *context, const Placements *solution);
