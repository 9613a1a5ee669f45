/* Lower bounds on blasts for where those of rating.h do not hold. Each word is a set of columns. */
#pragma once

#include "blast/solver/column.h"

/* Brings the sets up to date with what column x now holds. */
void note_colours(uint64_t colour_columns[BLAST_COLOURS], int x, Column column);
int bound_with_detonators(const uint64_t colour_columns[BLAST_COLOURS], uint64_t detonators);
int bound_with_fans(const uint64_t colour_columns[BLAST_COLOURS], uint64_t detonators);
