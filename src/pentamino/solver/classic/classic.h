/* The search for the game's own figures: different pentominoes, either side up, on every cell of a
 * figure that fits the field. The order of its solutions is released. */
#pragma once

#include "base/control.h"
#include "pentamino/solver/outcome.h"

bool is_classic(const TilingProblem *problem);
/* With no visitor it only counts, and may use several threads. */
PentaCount classic_search(const TilingProblem *problem, bool distinct, TilingVisitor visit,
                          void *context, const Control *control);
