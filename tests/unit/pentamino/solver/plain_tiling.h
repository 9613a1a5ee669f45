/* A slow solver for small problems, written straight from the definitions. It shares no code with
 * the real one, and turns shapes by itself. */
#pragma once

#include "pentamino/model/problem.h"

enum { PLAIN_MAX_CELLS = 40, PLAIN_MAX_SOLUTIONS = 3000 };

/* For each of the figure's cells, 1 + the first cell of its piece, or 0 for a hole. */
typedef struct {
    uint8_t at[PLAIN_MAX_CELLS];
} Partition;

typedef struct {
    int total;
    int distinct;
    Partition solutions[PLAIN_MAX_SOLUTIONS]; /* sorted */
    Partition classes[PLAIN_MAX_SOLUTIONS];   /* the least image of each */
} PlainTilings;

/* False if there are too many. */
bool plain_tilings(const TilingProblem *problem, PlainTilings *tilings);
Partition partition_of(const TilingProblem *problem, const Placements *placements);
/* For qsort() and bsearch(). */
int partition_compare(const void *a, const void *b);
