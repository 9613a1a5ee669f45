/* The two searches. Each looks for a win in `limit` blasts or fewer. */
#pragma once

#include "blast/solver/expand.h"

typedef struct {
    int move_count; /* 0 if it found no win */
    Move moves[BLAST_MAX_CELLS];
    /* Nothing was left out: no win is within the limit, or none is better than the one found. */
    bool exhaustive;
} Attempt;

/* Keeps the `width` likeliest positions after each move. */
void beam_search(const Space *space, int limit, int width, Budget *budget, Attempt *attempt);
/* The most that fits in memory. */
int beam_widest(const Space *space, const Budget *budget);

/* Tries everything, depth first, and stops at the first win or after `most_steps`. `likely_steps`
 * sizes its memory. */
void full_search(const Space *space, int limit, int64_t likely_steps, int64_t most_steps,
                 Budget *budget, Attempt *attempt);
