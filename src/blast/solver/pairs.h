/* What each pair of neighbouring columns says about the blasts that a position still needs.
 *
 * A blast takes a stretch of columns, which has two ends. So twice the number of blasts is the
 * number of ends, and a lower bound on the ends at each boundary, taken apart, adds up. */
#pragma once

#include "blast/solver/budget.h"
#include "blast/solver/column_states.h"

/* Two numbers that add up together: ends that cannot be avoided, and a guess to rank positions by.
 * Lower is better. */
typedef uint32_t Rating;

enum { RATING_SHIFT = 12, GUESS_PER_BLAST = 24, STEPS_PER_ENTRY = 3 };

/* The lower bound, for the sum of a whole position's ratings. */
static inline int rating_blasts(Rating rating)
{
    return (int)((rating & (bit(RATING_SHIFT) - 1)) + 1) / 2;
}

static inline int rating_guess(Rating rating)
{
    return (int)(rating >> RATING_SHIFT);
}

/* Start from {0}. Pair x is columns x and x + 1. */
typedef struct {
    bool ready;
    size_t size; /* in bytes */
    ColumnStates columns[POSITION_WORDS];
    Rating *ratings[POSITION_WORDS];
} PairTables;

/* From the two columns as they stand, with no tables. */
Rating rate_pair(Column left, Column right);

/* Lists the columns' states. Returns the number of table entries that they call for, or 0 if the
 * board cannot have tables. */
int64_t pair_tables_measure(PairTables *tables, const Board *board, Budget *budget);
/* Solves every pair of states. They stay unready if the budget runs out. */
void pair_tables_build(PairTables *tables, const Board *board, Budget *budget);
void pair_tables_free(PairTables *tables);

static inline Rating pair_tables_rate(const PairTables *tables, int x, int left, int right)
{
    return tables->ratings[x][left * tables->columns[x + 1].count + right];
}
