/* The moves of the game on two neighbouring columns, with what each costs. A move is a take from
 * one column, or a take from each that touch. */
#pragma once

#include "blast/solver/tolls/takes.h"

/* In the units of rating.h. */
typedef int16_t Cost;

/* One column of a pair. */
typedef struct {
    const ColumnTakes *takes;
    int run_cost;
    const Cost *tolls; /* by the state that a part tops */
    int toll_sign;     /* what one of a column's pairs pays, the other gets back */
} PairSide;

/* The right column's part in a move. Its cost has the refund for contacts taken off. */
typedef struct {
    uint16_t from;
    uint16_t to;
    Cost cost;
} RightMove;

typedef struct {
    const ColumnTakes *left;
    const ColumnTakes *right;
    /* With things in mid-air, one blast cannot be played as one connected piece after another. */
    bool at_once;
    Cost *left_costs; /* by take */
    /* First those of the right column alone, in order of state. Then those that can go with a take
     * from the left, by its shape. */
    RightMove *moves;
    int32_t *takes; /* the right column's take in each */
    int32_t count;
    int32_t *first_with_shape; /* and one more */
    size_t capacities[2];
} PairMoves;

void pair_moves_list(PairMoves *moves, PairSide left, PairSide right, bool at_once);
/* No fewer than pair_moves_list() gives. */
size_t pair_moves_count(const ColumnTakes *left, const ColumnTakes *right, bool at_once);
void pair_moves_free(PairMoves *moves);

static inline bool goes_alone(const PairMoves *moves, const Take *take)
{
    return take->runs <= 1 || moves->at_once;
}
