/* Lists the few moves of a position that the network likes best. */
#pragma once

#include <stdatomic.h>

#include "blast/solver/child.h"
#include "blast/solver/patterns/network.h"

enum { MOST_LIKELY_MOVES = 12 };
/* A child's guess is LIKELY_ZERO, plus LIKELY_PER_BLAST for each blast that seems to be left. */
enum { LIKELY_PER_BLAST = 128, LIKELY_ZERO = 1 << 20 };

/* Guesses that were worked out lately, each in the low bits of its hash. The positions of a beam
 * are much alike, so most guesses are needed many times. Threads share it with no lock. */
typedef struct {
    _Atomic uint64_t entries[UINT16_MAX + 1];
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

typedef struct {
    int hand;
    int most; /* moves to give, up to MOST_LIKELY_MOVES */
    int lean; /* how much worse a move looks for each column further right, in the network's units
               */
} Turn;

/* As expand(), but gives only a few moves, the best first, and no bound above 1. */
int likely_moves(Patterns *patterns, const Board *board, const Column *position, Turn turn,
                 Child *children, int64_t *steps);
