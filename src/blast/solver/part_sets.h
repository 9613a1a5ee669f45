/* The quick way to list moves, for a position with tables whose parts fit the bits of one word. A
 * group is then a set of parts, and what it leaves of each column is one look-up. */
#pragma once

#include "blast/solver/child.h"

typedef struct StateParts StateParts;

/* Start from {0}. Both are by column, then by state. */
typedef struct {
    bool ready;
    StateParts *parts[POSITION_WORDS];
    uint64_t *hashes[POSITION_WORDS];
} PartSets;

enum { TOO_MANY_PARTS = -1 };

/* The tables must be ready. */
void part_sets_build(PartSets *sets, const PairTables *tables, int width);
void part_sets_free(PartSets *sets);
/* As expand(), for a position with no detonator in which every move is open, or TOO_MANY_PARTS. */
int part_sets_expand(const PartSets *sets, const PairTables *tables, int width,
                     const Column *position, int blasts, Child *children, int64_t *steps);
