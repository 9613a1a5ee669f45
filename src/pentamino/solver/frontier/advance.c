#include "pentamino/solver/frontier/advance.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void merge_block(Advance *advance, const Block *block, int shift)
{
    Reached *merged = advance->merged;
    uint32_t *slots = advance->slots;
    size_t last_slot = advance->slot_count - 1;
    uint32_t count = (uint32_t)advance->merged_count;
    for (int i = 0; i < block->count; i++) {
        Reached reached = block->items[i];
        size_t slot = (size_t)(frontier_hash(reached.frontier) >> shift) & last_slot;
        /* An empty slot leads to merged[0], so it seems to match. */
        merged[0].frontier = reached.frontier;
        while (merged[slots[slot]].frontier != reached.frontier)
            slot = (slot + 1) & last_slot;
        merged[count + 1] = (Reached){reached.frontier, 0};
        uint32_t is_new = slots[slot] == 0;
        count += is_new;
        uint32_t index = slots[slot] |= count & -is_new;
        merged[index].ways = capped_sum(merged[index].ways, reached.ways);
    }
    advance->taken += (uint64_t)block->count;
    advance->repeated += (uint64_t)block->count - (count - advance->merged_count);
    advance->merged_count = count;
    advance->work += (uint64_t)block->count;
}

void advance_merge(Advance *advance, Pile *piles, int count, int stride)
{
    size_t most = 1;
    for (int i = 0; i < count; i++)
        for (const Block *block = piles[(ptrdiff_t)i * stride].top; block; block = block->next)
            most += (size_t)block->count;
    int slot_bits = highest_bit(most) + 2;
    advance->slot_count = (size_t)1 << slot_bits;
    advance->slots =
        grow(advance->slots, &advance->slot_capacity, advance->slot_count, sizeof *advance->slots);
    memset(advance->slots, 0, advance->slot_count * sizeof *advance->slots);
    advance->merged =
        grow(advance->merged, &advance->merged_capacity, most + 1, sizeof *advance->merged);
    advance->merged_count = 0;
    for (int i = 0; i < count; i++) {
        for (Pile *pile = &piles[(ptrdiff_t)i * stride]; pile->top;
             pile_drop_block(pile, &advance->stock))
            merge_block(advance, pile->top, 64 - MOST_LOT_BITS - slot_bits);
    }
}

__attribute__((always_inline)) static inline void move_all(Advance *advance, int cell,
                                                           const CellMoves *at)
{
    const Moves *moves = advance->moves;
    const Frontier window = moves->window;
    const Frontier guards = moves->guards;
    const int to_end = moves->cover->cell_count - cell;
    const Frontier *due = moves->due + cell;
    Pile *waiting = advance->waiting + cell;
    uint64_t made = 0;
    for (size_t i = 1; i <= advance->merged_count; i++) {
        Reached from = advance->merged[i];
        for (const MoveGroup *group = at->groups; group < at->groups + at->group_count; group++) {
            for (uint64_t fit = moves_that_fit(group, from.frontier); fit; fit &= fit - 1, made++) {
                Frontier after = from.frontier + group->adds[lowest_bit(fit)];
                int filled = lowest_bit(~(after & window));
                bool alive = !((after & guards) | (~after & due[filled])) &
                             !has_too_many_pockets(moves, at, after);
                Reached to = {(after & ~window) | (after & window) >> filled, from.ways};
                if (filled < to_end)
                    pile_add_if(&waiting[filled], &advance->stock, to, alive);
                else if (alive)
                    advance->found = capped_sum(advance->found, to.ways);
            }
        }
    }
    advance->work += made + advance->merged_count;
}

#ifdef __x86_64__
__attribute__((target("bmi,bmi2,popcnt"))) static void move_all_bmi2(Advance *advance, int cell,
                                                                     const CellMoves *at)
{
    move_all(advance, cell, at);
}
#endif

void advance_move(Advance *advance, int cell, const CellMoves *at, const Control *control)
{
#ifdef __x86_64__
    if (control_allows_bmi2(control)) {
        move_all_bmi2(advance, cell, at);
        return;
    }
#endif
    move_all(advance, cell, at);
}

void advance_free(Advance *advance)
{
    free(advance->waiting);
    free(advance->merged);
    free(advance->slots);
}
