/* Counts a cover's solutions one by one, always branching on the item with the fewest options. */
#pragma once

#include "pentamino/solver/capped_count.h"
#include "pentamino/solver/effort.h"
#include "pentamino/solver/setup/cover.h"

/* `cost` is tree_size()'s, and says how finely to divide the work. */
CappedCount tree_count(const Cover *cover, double cost, Effort *effort);
