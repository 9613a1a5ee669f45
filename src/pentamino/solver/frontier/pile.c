#include "pentamino/solver/frontier/pile.h"

#include <stdlib.h>

#include "base/memory.h"

/* Slabs grow, so that a small search stays small and a large one gets large pages. */
enum { FIRST_SLAB = 32, MOST_DOUBLINGS = 7 };

static void lock(BlockPool *pool)
{
    while (atomic_flag_test_and_set_explicit(&pool->busy, memory_order_acquire))
        continue;
}

static void unlock(BlockPool *pool)
{
    atomic_flag_clear_explicit(&pool->busy, memory_order_release);
}

static Block *new_block(BlockPool *pool)
{
    if (pool->unused_count == 0) {
        size_t slabs = pool->slab_count++;
        pool->unused_count = (size_t)FIRST_SLAB
                             << (slabs < MOST_DOUBLINGS ? slabs : MOST_DOUBLINGS);
        pool->slabs = grow(pool->slabs, &pool->slab_capacity, pool->slab_count, sizeof(Block *));
        pool->slabs[slabs] = pool->unused = allocate_scratch(pool->unused_count, sizeof(Block));
    }
    pool->unused_count--;
    return pool->unused++;
}

static Block *take_from_pool(BlockPool *pool)
{
    lock(pool);
    Block *block = pool->spare;
    if (block)
        pool->spare = block->next;
    else
        block = new_block(pool);
    pool->bytes_in_use += sizeof *block;
    unlock(pool);
    return block;
}

static void give_to_pool(BlockPool *pool, Block *block)
{
    lock(pool);
    block->next = pool->spare;
    pool->spare = block;
    pool->bytes_in_use -= sizeof *block;
    unlock(pool);
}

void pile_add_block(Pile *pile, BlockStock *stock)
{
    Block *block = stock->spare;
    if (block) {
        stock->spare = block->next;
        stock->room++;
    } else {
        block = take_from_pool(stock->pool);
    }
    block->next = pile->top;
    block->count = 0;
    *pile = (Pile){block, pile->blocks + 1};
}

void pile_drop_block(Pile *pile, BlockStock *stock)
{
    Block *block = pile->top;
    *pile = (Pile){block->next, pile->blocks - 1};
    if (stock->room == 0) {
        give_to_pool(stock->pool, block);
        return;
    }
    block->next = stock->spare;
    stock->spare = block;
    stock->room--;
}

Pile pile_take_top(Pile *pile, BlockPool *pool)
{
    lock(pool);
    Block *block = pile->top;
    if (block)
        *pile = (Pile){block->next, pile->blocks - 1};
    unlock(pool);
    if (block)
        block->next = NULL;
    return (Pile){block, block != NULL};
}

void pool_free(BlockPool *pool)
{
    for (size_t i = 0; i < pool->slab_count; i++)
        free(pool->slabs[i]);
    free(pool->slabs);
}
