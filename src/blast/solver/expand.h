/* Lists the moves that are open in a position, each with what is known of where it leads. */
#pragma once

#include "blast/solver/part_sets.h"

typedef struct {
    Board board;
    PairTables tables;
    PartSets part_sets;
} Space;

/* After pair_tables_measure(). */
void space_build_tables(Space *space, Budget *budget);
void space_free(Space *space);

/* Leaves out the moves after which no win can take `blasts` or fewer, this move included.
 * `children` needs room for most_moves. Adds the moves that it looked at to `*steps`. */
int expand(const Space *space, const Column *position, int hand, int blasts, Child *children,
           int64_t *steps);
int lower_bound_of(const Space *space, const Column *position);
