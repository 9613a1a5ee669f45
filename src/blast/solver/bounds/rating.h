/* What each pair of neighbouring columns says about the blasts that a position still needs.
 *
 * A blast takes a stretch of columns, which has two ends. So twice the number of blasts is the
 * number of ends, and a lower bound on the ends at each boundary, taken apart, adds up. */
#pragma once

#include "blast/solver/column.h"

/* Two numbers that add up together: a cost that cannot be avoided, which may be below zero, and a
 * guess to rank positions by, which is zero if no block is left. Lower is better. */
typedef uint32_t Rating;

enum { RATING_SHIFT = 15, GUESS_PER_BLAST = 24 };
enum {
    COST_PER_END = 32,
    COST_PER_BLAST = 2 * COST_PER_END,
    MOST_COST = INT32_MAX >> RATING_SHIFT
};

static inline Rating rating_of(int cost, int guess)
{
    return ((Rating)cost << RATING_SHIFT) + (Rating)max_int(guess, 0);
}

static inline int rating_guess(Rating rating)
{
    return (int)(rating & (bit(RATING_SHIFT) - 1));
}

static inline int rating_cost(Rating rating)
{
    return (int32_t)rating >> RATING_SHIFT;
}

/* The lower bound, for the sum of a whole position's ratings. */
static inline int rating_blasts(Rating rating)
{
    return max_int((rating_cost(rating) + COST_PER_BLAST - 1) / COST_PER_BLAST,
                   rating_guess(rating) > 0);
}

/* What a column brings to both of its pairs when there are no tables. */
typedef struct {
    Column column;
    Cells colours;
    int runs;
} ColumnSummary;

static inline ColumnSummary column_summary(Column column)
{
    return (ColumnSummary){column, column_colours(column),
                           count_cells(cells_starting_runs(column))};
}

/* From the two columns as they stand. */
static inline Rating rate_summaries(ColumnSummary left, ColumnSummary right)
{
    enum { STANDING_WEIGHT = 8, BOUND_WEIGHT = 4 };
    /* A colour that only one side has must end here. */
    int ends = count_cells(left.colours ^ right.colours);
    int standing_ends = left.runs + right.runs -
                        2 * count_cells(cells_starting_contacts(left.column, right.column));
    return rating_of(COST_PER_END * ends, STANDING_WEIGHT * standing_ends + BOUND_WEIGHT * ends);
}
