/* Frontiers in no order, kept in blocks that are used again and again. */
#pragma once

#include <stdatomic.h>

#include "pentamino/solver/capped_count.h"
#include "pentamino/solver/frontier/moves.h"

typedef struct {
    Frontier frontier;
    CappedCount ways; /* to reach it */
} Reached;

enum { BLOCK_LENGTH = 255 };

typedef struct Block {
    struct Block *next;
    int count;
    Reached items[BLOCK_LENGTH];
} Block;

/* All zero is empty. For one thread at a time. */
typedef struct {
    Block *top;
    size_t blocks;
} Pile;

/* Where piles get their blocks. All zero is new. For any thread. */
typedef struct {
    atomic_flag busy;
    Block *spare;
    Block **slabs;
    size_t slab_count, slab_capacity;
    Block *unused; /* in the last slab */
    size_t unused_count;
    atomic_size_t bytes_in_use;
} BlockPool;

/* One thread's way to the pool. It keeps the blocks that it dropped last, which are in its cache
 * and need no lock. They count as in use. */
typedef struct {
    BlockPool *pool;
    size_t room; /* for more of them */
    Block *spare;
} BlockStock;

void pile_add_block(Pile *pile, BlockStock *stock);
/* Gives the top block back. */
void pile_drop_block(Pile *pile, BlockStock *stock);
/* Parts the top block from a pile that several threads are emptying. Empty if there is none. */
Pile pile_take_top(Pile *pile, BlockPool *pool);
/* With the blocks of every pile. */
void pool_free(BlockPool *pool);

/* Has no branch on `wanted`, which a processor could seldom foresee. */
static inline void pile_add_if(Pile *pile, BlockStock *stock, Reached reached, bool wanted)
{
    if (!pile->top || pile->top->count == BLOCK_LENGTH)
        pile_add_block(pile, stock);
    pile->top->items[pile->top->count] = reached;
    pile->top->count += wanted;
}
