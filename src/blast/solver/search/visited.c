#include "blast/solver/search/visited.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/platform.h"

void visited_open(Visited *visited, size_t bytes)
{
    uint64_t count = bytes / sizeof(Bucket) + 1;
    visited->count = count < UINT32_MAX ? count : UINT32_MAX;
    /* Not aligned_alloc() and memset(), which would touch it all with no look at the clock. */
    visited->memory = allocate((size_t)visited->count + 1, sizeof(Bucket));
    platform_prefer_large_pages(visited->memory, (size_t)visited->count * sizeof(Bucket));
    size_t to_boundary = -(uintptr_t)visited->memory % sizeof(Bucket);
    visited->buckets = (Bucket *)((char *)visited->memory + to_boundary);
}

void visited_close(Visited *visited)
{
    free(visited->memory);
}

bool visited_claim(Visited *visited, uint64_t hash, int blasts)
{
    const uint64_t BLASTS = (1 << VISITED_BLAST_BITS) - 1;
    uint64_t claim = (hash & ~BLASTS) | (uint64_t)(blasts + 1);
    _Atomic uint64_t *entries = visited_bucket(visited, hash)->entries;
    /* The deepest entry stands for the least work. */
    int slot = 0;
    uint64_t deepest = 0;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t entry = atomic_load_explicit(&entries[i], memory_order_relaxed);
        bool same = entry && (entry ^ claim) <= BLASTS;
        if (same && entry <= claim)
            return false;
        if (same || !entry) {
            slot = i;
            break;
        }
        if ((entry & BLASTS) >= deepest) {
            deepest = entry & BLASTS;
            slot = i;
        }
    }
    atomic_store_explicit(&entries[slot], claim, memory_order_relaxed);
    return true;
}
