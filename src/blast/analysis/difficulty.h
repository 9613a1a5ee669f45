/* How hard a position is. Every measure gives the same figure on every machine. */
#pragma once

#include "blast/rules.h"

/* One cell of each group, each bomb and each detonator that may be selected, in reading order. */
typedef struct {
    Cell cells[BLAST_MAX_CELLS];
    int sizes[BLAST_MAX_CELLS]; /* blocks in the group; 0 for a bomb or a detonator */
    int count;
} BlastMoves;

/* A first move that is neither `winning` nor `losing` was not settled within the steps. */
typedef struct {
    int count;
    int winning;
    int losing;
    int64_t steps; /* that the solver took in all */
} BlastFirstMoves;

void blast_list_moves(const BlastGame *game, BlastMoves *moves);
/* How many of `games` are won by a player who picks evenly among the distinct legal moves. */
int blast_random_wins(const BlastGame *game, int games, uint64_t seed);
/* Greedy play takes every bomb, then blasts the largest group, the first in reading order of equal
 * ones. It is tried twice: ignoring detonators, and counting each as the blocks that it removes. */
bool blast_greedy_wins(const BlastGame *game);
/* Gives the solver at most `steps` for each first move. */
BlastFirstMoves blast_first_moves(const BlastGame *game, int64_t steps);
