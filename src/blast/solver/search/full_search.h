/* The search that proves: it leaves out no way to win in `limit` blasts or fewer. */
#pragma once

#include "blast/solver/expand.h"
#include "blast/solver/search/attempt.h"

/* Tries everything, depth first, and stops at the first win or after `most_steps`. `likely_steps`
 * sizes its memory. */
void full_search(const SearchSpace *space, int limit, int64_t likely_steps, int64_t most_steps,
                 Budget *budget, Attempt *attempt);
