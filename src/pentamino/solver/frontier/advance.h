/* One thread's part in a count by frontiers: it merges equal ones, and makes every move on each. */
#pragma once

#include "base/control.h"
#include "pentamino/solver/frontier/pile.h"

typedef struct {
    const Moves *moves;
    BlockStock stock;
    Pile *waiting; /* for each cell, the frontiers whose first empty cell it is */
    CappedCount found;
    uint64_t work;            /* frontiers merged and moves made */
    uint64_t taken, repeated; /* frontiers that came to be merged, and those that were */

    Reached *merged; /* from index 1 on */
    size_t merged_count, merged_capacity;
    uint32_t *slots; /* a hash table of indexes into `merged` */
    size_t slot_count, slot_capacity;
    char gap[128]; /* so that two threads never write to one cache line */
} Advance;

/* Up to this many of its highest bits choose a lot, and the next ones a slot. */
enum { MOST_LOT_BITS = 11 };

static inline uint64_t frontier_hash(Frontier frontier)
{
    return (frontier ^ frontier >> 29) * 0x9e3779b97f4a7c15U;
}

/* Empties the piles, which are `stride` apart, into `merged`. */
void advance_merge(Advance *advance, Pile *piles, int count, int stride);
/* Moves on from all that are merged, whose first empty cell is `cell`. */
void advance_move(Advance *advance, int cell, const CellMoves *at, const Control *control);
void advance_free(Advance *advance);
