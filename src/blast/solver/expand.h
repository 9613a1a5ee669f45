/* Lists the moves that are open in a position, each with what is known of where it leads. */
#pragma once

#include "blast/solver/pairs.h"

typedef struct {
    Board board;
    PairTables tables;
} Space;

typedef struct {
    uint64_t hash;
    Move move;
    uint8_t cost;   /* 0 for a pick-up */
    uint8_t bound;  /* no win takes fewer further blasts; 0 only if this one is won */
    uint32_t guess; /* lower is likelier to win soon */
} Child;

/* Leaves out the moves after which no win can take `blasts` or fewer, this move included.
 * `children` needs room for most_moves. Adds the moves that it looked at to `*steps`. */
int expand(const Space *space, const Column *position, int hand, int blasts, Child *children,
           int64_t *steps);
int lower_bound_of(const Space *space, const Column *position);
