/* Counts a cover's solutions by filling the cells in order and merging equal frontiers. That is far
 * quicker than the tree where many ways lead to one frontier: on long figures, and with copies. */
#pragma once

#include "pentamino/solver/capped_count.h"
#include "pentamino/solver/effort.h"
#include "pentamino/solver/setup/cover.h"

/* False if it gave up, because a frontier is too large or it would cost more than `budget`. That is
 * in the units of tree_size(). */
bool frontier_count(const Cover *cover, double budget, Effort *effort, CappedCount *count);
