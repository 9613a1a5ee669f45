/* Finds, lists and counts the solutions of any tiling problem. docs/pentamino-solver.md has the
 * method. Control gives the limits: time, threads and memory, a flag to cancel, and progress. */
#pragma once

#include "base/control.h"
#include "pentamino/solver/outcome.h"

PentaCount tiling_count(const TilingProblem *problem, const Control *control);
/* Visits every solution, or one for each that `distinct` counts. It uses one thread, and the order
 * is the same on every run and machine. To find one solution, stop at the first. */
PentaCount tiling_list(const TilingProblem *problem, bool distinct, TilingVisitor visit,
                       void *context, const Control *control);
