/* Search spaces with each kind of tables, for tests of the solver's parts. */
#pragma once

#include "blast/solver/expand.h"
#include "blast/solver/search/attempt.h"

enum { PLENTY = 1 << 28 };

typedef enum {
    NO_TABLES,
    CLASSIC_TABLES,
    NO_TOLLS, /* runs and contacts alone */
    FITTED_TOLLS,
    RANDOM_TOLLS,
    TABLE_KINDS,
} TableKind;

Budget endless(const Control *control, size_t memory);
/* A board that cannot have tables goes without. */
SearchSpace *open_space(const BlastGame *game, TableKind kind);
void close_space(SearchSpace *space);
/* Replays the attempt by the rules. NO_WIN if it found none. */
int blasts_of(const BlastGame *start, const Board *board, const Attempt *attempt);
