/* The positions that one layer of a beam leads to, and the choice of the next layer among them. */
#pragma once

#include <stdatomic.h>

#include "blast/solver/child.h"

/* A layer is cut into shares whatever the number of threads, so that they cannot change the result.
 */
enum { SHARES = 16 };

typedef struct {
    uint32_t parent; /* in the layer before */
    Move move;
    uint16_t blasts;
} Node;

typedef struct {
    uint64_t hash;
    Node node;
    uint32_t guess; /* 0 for a win */
} Candidate;

/* With its place in the ranking. Not a sizeof, so that a cap on memory acts alike everywhere. */
enum { CANDIDATE_BYTES = 32 };
_Static_assert(sizeof(Candidate) + sizeof(Candidate *) <= CANDIDATE_BYTES, "counted too low");

/* Only one thread adds to a share, so each has a cache line of its own. */
typedef struct {
    _Alignas(64) Candidate *items;
    size_t count;
} Share;

typedef struct {
    Share shares[SHARES];
    size_t share_room;
    size_t width;                                     /* may be lowered for a layer */
    _Atomic uint32_t best_guess[BLAST_MAX_CELLS + 2]; /* for each number of blasts */
    atomic_bool dropped_some;
    const Candidate **ranked;
    uint64_t *seen;
} Candidates;

/* For layers of up to `width` nodes. */
void candidates_open(Candidates *candidates, size_t width, size_t share_room);
void candidates_close(Candidates *candidates);
/* Makes way for candidates of up to `most_blasts`. */
void candidates_clear(Candidates *candidates, int most_blasts);
/* Adds the children of node number `parent`, which took `blasts`. */
void candidates_add(Candidates *candidates, int share, size_t parent, int blasts,
                    const Child *children, size_t count);
/* The first win of those with the fewest blasts, or NULL. */
const Node *candidates_best_win(const Candidates *candidates, int most_blasts);
/* Returns the likeliest different positions with fewer blasts than `limit`, for the caller to free.
 */
Node *candidates_choose(Candidates *candidates, int limit, int threads, size_t *count);
