/* Ratings for every pair of states that two neighbouring columns can reach, from solving the game
 * on those two alone. */
#pragma once

#include "blast/solver/bounds/column_states.h"
#include "blast/solver/bounds/rating.h"
#include "blast/solver/budget.h"

enum { STEPS_PER_ENTRY = 3 };

/* For each state of a column. Not sizeofs, so that a cap on memory acts alike everywhere. */
enum { STATE_BYTES = 48, PART_SET_BYTES = 68 };
_Static_assert(sizeof(ColumnState) <= STATE_BYTES, "counted too low");

/* Start from {0}. Pair x is columns x and x + 1. */
typedef struct {
    bool ready;
    bool tolled; /* the ratings are from tolls/, and not from pair_tables_build() */
    size_t size; /* in bytes, with the part sets */
    ColumnStates columns[POSITION_WORDS];
    Rating *ratings[POSITION_WORDS];
} PairTables;

/* Lists the columns' states. Returns the number of table entries that they call for, or 0 if the
 * board cannot have tables. */
int64_t pair_tables_measure(PairTables *tables, const Board *board, Budget *budget);
/* After measuring: about how many steps without tables would take as long as building them. */
double pair_tables_effort(const PairTables *tables, const Board *board);
/* After measuring: makes room for the ratings, all 0, unless it has been made. */
void pair_tables_allocate(PairTables *tables, const Board *board);
/* Solves every pair of states. They stay unready if the budget runs out. */
void pair_tables_build(PairTables *tables, const Board *board, Budget *budget);
void pair_tables_free(PairTables *tables);

static inline Rating pair_tables_rate(const PairTables *tables, int x, int left, int right)
{
    return tables->ratings[x][left * tables->columns[x + 1].count + right];
}
