/* The search that finds wins: it follows only the likeliest positions, so it rarely proves. */
#pragma once

#include "blast/solver/expand.h"
#include "blast/solver/search/attempt.h"

/* Looks for a win in `limit` blasts or fewer, keeping `width` positions after each move. */
void beam_search(const SearchSpace *space, int limit, int width, Budget *budget, Attempt *attempt);
/* The most that fits in memory. */
int beam_widest(const SearchSpace *space, const Budget *budget);
