/* Lists the few moves of a position that the network likes best. */
#pragma once

#include "blast/solver/child.h"
#include "blast/solver/patterns/guesses.h"

enum { MOST_LIKELY_MOVES = 12 };
/* A child's guess is LIKELY_ZERO, plus LIKELY_PER_BLAST for each blast that seems to be left. */
enum { LIKELY_PER_BLAST = 128, LIKELY_ZERO = 1 << 20 };

typedef struct {
    int hand;
    int most; /* moves to give, up to MOST_LIKELY_MOVES */
    int lean; /* as for choices_list() */
} Turn;

/* As expand(), but gives only a few moves, the best first, and no bound above 1. */
int likely_moves(Patterns *patterns, const Board *board, const Column *position, Turn turn,
                 Child *children, int64_t *steps);
