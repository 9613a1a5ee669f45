/* The positions that one full search has reached, shared by its threads with no lock. When it is
 * full it forgets some, which costs time and never a result. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An entry is a hash, with the fewest blasts that reached it in place of its low bits. */
enum { BUCKET_ENTRIES = 8, VISITED_BLAST_BITS = 10 };

typedef struct {
    _Alignas(64) _Atomic uint64_t entries[BUCKET_ENTRIES];
} Bucket;

typedef struct {
    void *memory;
    Bucket *buckets;
    uint64_t count;
} Visited;

void visited_open(Visited *visited, size_t bytes);
void visited_close(Visited *visited);
/* False if the position has been claimed before with no more blasts. Whoever gets true must search
 * it. Equal maps after equal blasts leave equal bombs in hand, and fewer blasts leave more. */
bool visited_claim(Visited *visited, uint64_t hash, int blasts);

/* The low bits, which an entry does not keep, choose the bucket first, so that all 64 count. */
static inline Bucket *visited_bucket(const Visited *visited, uint64_t hash)
{
    uint64_t turned = hash << (64 - VISITED_BLAST_BITS) | hash >> VISITED_BLAST_BITS;
    return &visited->buckets[(turned >> 32) * visited->count >> 32];
}
