/* Lists the few moves of a position that the network likes best. */
#pragma once

#include <stdatomic.h>

#include "blast/solver/child.h"
#include "blast/solver/patterns/network.h"

enum { LIKELY_MOVES = 12, MEMO_BITS = 16 };
/* A child's guess is LIKELY_ZERO, plus LIKELY_PER_BLAST for each blast that seems to be left. */
enum { LIKELY_PER_BLAST = 128, LIKELY_ZERO = 1 << 20 };

/* Guesses that were worked out lately, each in the low bits of its hash. The positions of a beam
 * are much alike, so most guesses are needed many times. Threads share it with no lock. */
typedef struct {
    _Atomic uint64_t entries[1 << MEMO_BITS];
} Memo;

typedef struct {
    Network network;
    Memo columns;
    Memo moves; /* by how much each changes the guess */
} Patterns;

/* Not a sizeof, so that a cap on memory acts alike everywhere. */
enum { PATTERNS_BYTES = 1700 << 10 };
_Static_assert(sizeof(Patterns) <= PATTERNS_BYTES, "counted too low");

/* For a board with no fans. Release with free(). */
Patterns *patterns_open(const Board *board, const NetworkWeights *weights);
/* As expand(), but gives at most LIKELY_MOVES, the best first, with no bound above 1. */
int likely_moves(Patterns *patterns, const Board *board, const Column *position, int hand,
                 Child *children, int64_t *steps);
