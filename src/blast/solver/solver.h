/* Looks for the fewest blasts that win, and for a proof. docs/blast-solver.md has the method. */
#pragma once

#include <stddef.h>

#include "base/control.h"
#include "blast/rules.h"

typedef enum { BLAST_UNKNOWN, BLAST_SOLVED, BLAST_UNSOLVABLE } BlastResult;

/* Blasts are counted from the position that was given. It holds no pointers. */
typedef struct {
    BlastResult result;
    int blasts;
    bool optimal;
    int lower_bound; /* proved: no win takes fewer */
    int move_count;
    Cell moves[BLAST_MAX_CELLS]; /* with pick-ups; replayed through the rules before it is given */
    int64_t steps;               /* positions looked at */
} BlastAnswer;

typedef enum {
    BLAST_STRONGEST, /* may change from one release to the next */
    /* Takes the same steps to the same answer in every release, so that a seed keeps its level and
     * a level its measures. */
    BLAST_CLASSIC,
} BlastStrategy;

typedef struct {
    /* Progress is the share of the time or the steps that has gone. */
    Control control;
    size_t memory; /* bytes; 0 for 256 MB */
    /* 0 for no limit. With one thread and no limit on time, the answer is then the same on every
     * machine. A step takes some tens of nanoseconds. */
    int64_t steps;
    bool any_solution; /* stop at the first */
    /* Called on the caller's thread with each better solution, and control.context. May be NULL. */
    void (*improved)(void *context, const BlastAnswer *answer);
    BlastStrategy strategy;
} BlastSearch;

void blast_solve(const BlastGame *game, const BlastSearch *search, BlastAnswer *answer);
/* The fewest bombs in hand with which the answer's moves can be played on the map. */
int blast_bombs_needed(const BlastMap *map, const BlastAnswer *answer);
