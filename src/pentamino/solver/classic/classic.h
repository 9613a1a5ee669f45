/* The search for problems that pass problem_is_classic(). The order of its solutions is released.
 */
#pragma once

#include "base/control.h"
#include "pentamino/solver/outcome.h"

/* With no visitor it only counts, and may use several threads. */
PentaCount classic_search(const TilingProblem *problem, bool distinct, TilingVisitor visit,
                          void *context, const Control *control);
