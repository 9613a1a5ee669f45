/* The search that finds wins: it follows only the likeliest positions, so it rarely proves. */
#pragma once

#include "blast/solver/expand.h"
#include "blast/solver/patterns/likely_moves.h"
#include "blast/solver/search/attempt.h"

/* Looks for a win in `limit` blasts or fewer, keeping `width` positions after each move. Given
 * `patterns`, it follows only the moves that they like, and so never proves. */
void beam_search(const SearchSpace *space, Patterns *patterns, int limit, int width, Budget *budget,
                 Attempt *attempt);
/* The most that fits in memory. */
int beam_widest(const SearchSpace *space, const Patterns *patterns, const Budget *budget);
