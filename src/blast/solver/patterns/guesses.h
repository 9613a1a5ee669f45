/* The network's guesses for columns. They are asked for in batches, so that memory and the vector
 * units can work on many at once, and remembered, since the positions of a beam are much alike. */
#pragma once

#include <stdatomic.h>

#include "blast/solver/board.h"
#include "blast/solver/patterns/network.h"

enum { MEMO_SIZE = 1 << 17, MOST_QUESTIONS = 256 };

typedef struct {
    Network network;
    /* Each holds a guess in the low bits of its hash. Threads share them with no lock. */
    _Atomic uint64_t memo[MEMO_SIZE];
} Patterns;

/* Not a sizeof, so that a cap on memory acts alike everywhere. */
enum { PATTERNS_BYTES = 1900 << 10 };
_Static_assert(sizeof(Patterns) <= PATTERNS_BYTES, "counted too low");

/* For a board with no fans. Release with free(). */
Patterns *patterns_open(const Board *board, const NetworkWeights *weights);

typedef struct {
    Column columns[3]; /* the one that is asked about, between its neighbours */
    int x;
    uint64_t hash; /* of those three and their place */
} Question;

static inline _Atomic uint64_t *memo_entry(Patterns *patterns, uint64_t hash)
{
    return &patterns->memo[hash % MEMO_SIZE];
}

/* `columns` and `hashes` point at column x. */
static inline Question question_about(Patterns *patterns, int x, const Column *columns,
                                      const uint64_t *hashes)
{
    /* All empty columns share one entry. */
    uint64_t hash = (hashes[-1] + hashes[0] + hashes[1]) & -(uint64_t)(columns[0] != 0);
    __builtin_prefetch(memo_entry(patterns, hash));
    return (Question){{columns[-1], columns[0], columns[1]}, x, hash};
}

/* For up to MOST_QUESTIONS. */
void patterns_answer(Patterns *patterns, const Board *board, const Question *questions, int count,
                     int *guesses);
