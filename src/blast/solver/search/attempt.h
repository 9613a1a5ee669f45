/* What one run of a beam or of a full search found, within its limit on blasts. */
#pragma once

#include "blast/solver/board.h"

typedef struct {
    int move_count; /* 0 if it found no win */
    Move moves[BLAST_MAX_CELLS];
    /* Nothing was left out: no win is within the limit, or none is better than the one found. */
    bool exhaustive;
} Attempt;
