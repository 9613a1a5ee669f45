/* The bound from runs and contacts, and the tolls by which neighbouring pairs of columns share
 * their costs to raise it. Any tolls give a true bound. docs/blast-solver.md says why. */
#pragma once

#include "blast/solver/bounds/pairs.h"
#include "blast/solver/tolls/pair_moves.h"

/* All by the state that a part tops. */
typedef struct {
    Cost *tolls;
    int32_t *fine;  /* the tolls before they are rounded */
    int32_t *drift; /* their last change */
    /* How much more than its best the pair on each side must pay to take the part. */
    Cost *regrets[2];
} ColumnTolls;

/* Start from {0}. */
typedef struct {
    ColumnTakes takes[POSITION_WORDS];
    ColumnTolls columns[POSITION_WORDS];
    double pass_steps;   /* to solve all pairs once */
    size_t most_entries; /* of one pair */
    size_t thread_size;  /* in bytes, during a round */
    size_t size;         /* in bytes, between rounds */
    int rounds;          /* so far */
} Tolls;

/* The tables must be measured. False if the board cannot have tolls within the budget. */
bool tolls_open(Tolls *tolls, const Board *board, const PairTables *tables, Budget *budget);
void tolls_free(Tolls *tolls);
/* About the steps of tolls_run(). */
double tolls_steps(const Tolls *tolls, int rounds);
/* Improves the tolls so many times, and then rates every pair of states with them. The tables are
 * left unready if the budget runs out. */
void tolls_run(Tolls *tolls, const Board *board, int rounds, PairTables *tables, Budget *budget);
