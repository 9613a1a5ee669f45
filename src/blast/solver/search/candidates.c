#include "blast/solver/search/candidates.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/platform.h"

enum { RANKS = 512, CANDIDATES_WORTH_A_THREAD = 20000, FETCHED_AHEAD = 16 };

static size_t slots_for(size_t count)
{
    return (size_t)bit(highest_bit(count | 1) + 2);
}

void candidates_open(Candidates *candidates, size_t width, size_t share_room)
{
    candidates->share_room = share_room;
    candidates->width = width;
    candidates->dropped_some = false;
    Candidate *items = allocate_scratch(SHARES * share_room, sizeof *items);
    for (size_t i = 0; i < SHARES; i++)
        candidates->shares[i] = (Share){items + i * share_room};
    candidates->ranked = allocate_scratch(SHARES * share_room, sizeof(const Candidate *));
    candidates->seen = allocate_scratch(slots_for(width), sizeof *candidates->seen);
}

void candidates_close(Candidates *candidates)
{
    free(candidates->shares[0].items);
    free(candidates->ranked);
    free(candidates->seen);
}

void candidates_clear(Candidates *candidates, int most_blasts)
{
    for (int i = 0; i < SHARES; i++)
        candidates->shares[i].count = 0;
    for (int blasts = 0; blasts <= most_blasts; blasts++)
        atomic_store_explicit(&candidates->best_guess[blasts], UINT32_MAX, memory_order_relaxed);
}

static void lower_to(_Atomic uint32_t *best, uint32_t guess)
{
    uint32_t known = atomic_load_explicit(best, memory_order_relaxed);
    while (guess < known && !atomic_compare_exchange_weak(best, &known, guess))
        continue;
}

void candidates_add(Candidates *candidates, int share_number, size_t parent, int blasts,
                    const Child *children, size_t count)
{
    Share *share = &candidates->shares[share_number];
    if (share->count + count > candidates->share_room) {
        candidates->dropped_some = true;
        return;
    }
    Candidate *item = share->items + share->count;
    share->count += count;
    for (const Child *child = children; child < children + count; child++) {
        uint32_t guess = child->bound ? child->guess + 1 : 0;
        Node node = {(uint32_t)parent, child->move, (uint16_t)(blasts + child->cost)};
        *item++ = (Candidate){child->hash, node, guess};
        lower_to(&candidates->best_guess[node.blasts], guess);
    }
}

const Node *candidates_best_win(const Candidates *candidates, int most_blasts)
{
    int blasts = 0;
    while (blasts <= most_blasts && candidates->best_guess[blasts] != 0)
        blasts++;
    for (int i = 0; i < SHARES && blasts <= most_blasts; i++) {
        const Share *share = &candidates->shares[i];
        for (const Candidate *item = share->items; item < share->items + share->count; item++) {
            if (item->guess == 0 && item->node.blasts == blasts)
                return &item->node;
        }
    }
    return NULL;
}

/* A counting sort. Each thread takes a stretch of the shares, and equal ranks keep their order. */
typedef struct {
    Candidates *candidates;
    int stretches;
    atomic_int next_stretch;
    uint32_t places[SHARES][RANKS]; /* by stretch: how many have each rank, then where they go */
} Sort;

/* A position is ranked among those with as many blasts, so that taking a bomb and saving it both
 * stay in the beam. */
static uint32_t rank_of(const Candidates *candidates, const Candidate *item)
{
    uint32_t behind = item->guess - atomic_load_explicit(&candidates->best_guess[item->node.blasts],
                                                         memory_order_relaxed);
    return behind < RANKS ? behind : RANKS - 1;
}

static inline void pass_over_stretches(Sort *sort, bool placing)
{
    const Candidates *candidates = sort->candidates;
    const Candidate **ranked = candidates->ranked;
    for (int stretch; (stretch = sort->next_stretch++) < sort->stretches;) {
        uint32_t *places = sort->places[stretch];
        for (int i = SHARES * stretch / sort->stretches;
             i < SHARES * (stretch + 1) / sort->stretches; i++) {
            Share share = candidates->shares[i];
            for (const Candidate *item = share.items; item < share.items + share.count; item++) {
                uint32_t place = places[rank_of(candidates, item)]++;
                if (placing)
                    ranked[place] = item;
            }
        }
    }
}

static void count_ranks(void *sort, int thread)
{
    pass_over_stretches(sort, false);
}

static void place_by_rank(void *sort, int thread)
{
    pass_over_stretches(sort, true);
}

static void sort_by_rank(Candidates *candidates, int threads)
{
    Sort sort;
    sort.candidates = candidates;
    sort.stretches = threads;
    memset(sort.places, 0, (size_t)threads * sizeof sort.places[0]);
    atomic_init(&sort.next_stretch, 0);
    platform_run_parallel(threads, count_ranks, &sort);
    uint32_t place = 0;
    for (int rank = 0; rank < RANKS; rank++) {
        for (int stretch = 0; stretch < threads; stretch++) {
            uint32_t count = sort.places[stretch][rank];
            sort.places[stretch][rank] = place;
            place += count;
        }
    }
    sort.next_stretch = 0;
    platform_run_parallel(threads, place_by_rank, &sort);
}

static size_t slot_of(uint64_t hash, size_t slots)
{
    return (size_t)(hash >> 32) & (slots - 1);
}

static bool is_new(uint64_t *seen, size_t slots, uint64_t hash)
{
    size_t slot = slot_of(hash, slots);
    while (seen[slot] && seen[slot] != (hash | 1))
        slot = (slot + 1) & (slots - 1);
    bool unseen = !seen[slot];
    seen[slot] = hash | 1;
    return unseen;
}

Node *candidates_choose(Candidates *candidates, int limit, int threads, size_t *count)
{
    size_t total = 0;
    for (int i = 0; i < SHARES; i++)
        total += candidates->shares[i].count;
    int useful_threads = (int)(total / CANDIDATES_WORTH_A_THREAD);
    sort_by_rank(candidates, max_int(min_int(min_int(threads, useful_threads), SHARES), 1));

    const Candidate **ranked = candidates->ranked;
    uint64_t *seen = candidates->seen;
    size_t room = total < candidates->width ? total : candidates->width;
    size_t slots = slots_for(room);
    memset(seen, 0, slots * sizeof *seen);
    Node *layer = allocate_scratch(room, sizeof *layer);
    size_t chosen = 0;
    for (size_t i = 0; i < total; i++) {
        /* The other threads wait for this loop, which would otherwise wait for memory. */
        if (i + FETCHED_AHEAD < total) {
            __builtin_prefetch(ranked[i + FETCHED_AHEAD]);
            __builtin_prefetch(&seen[slot_of(ranked[i + FETCHED_AHEAD / 2]->hash, slots)]);
        }
        if (ranked[i]->node.blasts >= limit || !is_new(seen, slots, ranked[i]->hash))
            continue;
        if (chosen == room) {
            candidates->dropped_some = true;
            break;
        }
        layer[chosen++] = ranked[i]->node;
    }
    *count = chosen;
    return layer;
}
