/* Reasons for having no solution that can be seen without a search. Each gives PENTA_NO_OBSTACLE if
 * it sees none. */
#pragma once

#include "pentamino/solver/obstacle.h"
#include "pentamino/solver/setup/setup.h"

/* No choice of the pieces has as many cells as there are to cover. */
PentaObstacle area_obstacle(const TilingProblem *problem, const Supply *supply);
/* No choice of them covers the right number of each colour of a chessboard. */
PentaObstacle colour_obstacle(const TilingProblem *problem, const Supply *supply);
/* A region of a size that they cannot make, a cell out of reach, or a piece that fits nowhere. */
PentaObstacle shape_obstacle(const Setup *setup);
