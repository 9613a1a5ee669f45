/* Lists solutions, and finds the first one soon.
 *
 * One bad choice near the root can cost a search years. So until a solution turns up, the search
 * starts again and again, trying awkward pieces first. The attempt that finds one runs to its end.
 */
#pragma once

#include "pentamino/solver/effort.h"
#include "pentamino/solver/outcome.h"
#include "pentamino/solver/setup/setup.h"

typedef struct {
    bool distinct;
    TilingVisitor visit;
    void *context;
    int most_attempts; /* to find a first solution; 0 for no limit */
} Listing;

PentaCount tree_list(const Setup *setup, Listing listing, Effort *effort);
