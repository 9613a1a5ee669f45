/* A value for each position met while walking one level's moves. Whole positions are compared, so
 * two are never confused. */
#pragma once

#include <stddef.h>

#include "blast/rules.h"

typedef struct BlastPositionTable BlastPositionTable;

/* For maps of the size of `map`. */
BlastPositionTable *blast_table_open(const BlastMap *map, size_t value_size, int most_positions);
/* The position's number, from 0. A new one is added with a value of zeros; -1 if it is full. */
int blast_table_enter(BlastPositionTable *table, const BlastGame *game);
/* The pointer holds until the next position is added. */
void *blast_table_value(const BlastPositionTable *table, int position);
void blast_table_close(BlastPositionTable *table);
