/* A move that is open in a position, with what is known of where it leads. */
#pragma once

#include "blast/solver/bounds/pairs.h"

typedef struct {
    uint64_t hash; /* the sum of column_hash() over the columns */
    Move move;
    uint8_t cost;   /* 0 for a pick-up */
    uint8_t bound;  /* no win takes fewer further blasts; 0 only if this one is won */
    uint32_t guess; /* lower is likelier to win soon */
} Child;

static inline uint64_t column_hash(int x, Column column)
{
    return scrambled(column + (uint64_t)x * 0x9e3779b97f4a7c15U);
}

/* A smaller bound is still true, but one that wrapped round to 0 would pass for a win. */
static inline uint8_t child_bound(int bound)
{
    return (uint8_t)min_int(bound, UINT8_MAX);
}

/* A detonator is worth keeping for when it takes more. The offsets keep the guess above 0. With
 * tolls, the cost is the best guess that there is. */
static inline uint32_t child_guess(const PairTables *tables, Rating rating, int detonators)
{
    if (tables->tolled)
        return (uint32_t)(rating_cost(rating) + 2 * MOST_COST - detonators * COST_PER_BLAST);
    return (uint32_t)(rating_guess(rating) + (BLAST_MAX_CELLS - detonators) * GUESS_PER_BLAST);
}
