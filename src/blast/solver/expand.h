/* Lists the moves that are open in a position, each with what is known of where it leads. */
#pragma once

#include "blast/solver/part_sets.h"

/* All that searches know of a level before they start: its board, and tables if it has any. Threads
 * share it and only read it. */
typedef struct {
    Board board;
    PairTables tables;
    PartSets part_sets;
} SearchSpace;

/* After pair_tables_measure(). */
void search_space_build_tables(SearchSpace *space, Budget *budget);
void search_space_free(SearchSpace *space);

/* Leaves out the moves after which no win can take `blasts` or fewer, this move included.
 * `children` needs room for most_moves. Adds the moves that it looked at to `*steps`. */
int expand(const SearchSpace *space, const Column *position, int hand, int blasts, Child *children,
           int64_t *steps);
int lower_bound_of(const SearchSpace *space, const Column *position);
