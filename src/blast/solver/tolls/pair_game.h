/* Finds the cheapest ways to clear two neighbouring columns, from every pair of their states. */
#pragma once

#include "blast/solver/budget.h"
#include "blast/solver/tolls/pair_moves.h"

/* A table has a row for each state of the left column, and in it a cost for each of the right.
 * Work is counted in the time that one entry takes. */
enum { ROW_MULTIPLE = 8, ENTRIES_A_STEP = 8, ENTRIES_A_MOVE = 3 };
/* More than any game costs, yet two of them and a move fit a Cost. */
enum { FAR = 3 << 12 };

static inline size_t row_length(const ColumnTakes *right)
{
    return ((size_t)right->state_count + ROW_MULTIPLE - 1) / ROW_MULTIPLE * ROW_MULTIPLE;
}

/* Fills the table with the least cost from there to the end. False if the budget ran out. */
bool pair_game_solve(const PairMoves *moves, Cost *to_end, Budget *budget, int thread);
/* Given that table, finds for each take of each column the cheapest whole game that makes it.
 * `from_start` is room for another table. */
bool pair_game_price_takes(const PairMoves *moves, const Cost *to_end, Cost *from_start,
                           Cost *left_prices, Cost *right_prices, Budget *budget, int thread);
