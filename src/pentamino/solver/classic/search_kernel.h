/* The body of both SearchKernels. The including file defines KERNEL, the attributes of each
 * function, and how bits move: to_window, from_window, moved_down and moved_up. */
#pragma once

#include <string.h>

#include "base/memory.h"

/* Whether an empty cell is walled in, alone or with one other. */
KERNEL static inline bool has_pocket(const Sweep *sweep, CellBits empty)
{
    CellBits right = empty & empty >> 1 & sweep->has_right;
    CellBits down = empty & moved_up(sweep, empty);
    CellBits left = right << 1;
    CellBits up = moved_down(sweep, down);
    CellBits across = right | left;
    CellBits along = down | up;
    CellBits lying = right & ~(left | along) & ~(right | along) >> 1;
    CellBits standing = moved_down(sweep, down & ~(up | across)) & ~(down | across);
    return ((empty & ~(across | along)) | lying | standing) != 0;
}

KERNEL static inline CellBits after_placing(const Fits *fits, const Sweep *sweep, CellBits empty,
                                            int form)
{
    return empty ^ from_window(sweep, lowest_bit(empty), fits->window_of[form]);
}

KERNEL static inline FormBits choices(const Fits *fits, const Sweep *sweep, CellBits empty,
                                      FormBits allowed)
{
    return fits_in(fits, to_window(sweep, lowest_bit(empty), empty)) & allowed;
}

/* Plain backtracking mispredicts a branch at almost every node. This takes a batch of nodes and
 * tries one form of each. The node and its child are always stored, and kept only by advancing a
 * pointer, so the loop has no branch but the rare solution and the processor overlaps its rounds.
 */
KERNEL static bool run(Search *search, Node root)
{
    const Fits *fits = search->fits;
    const Sweep *sweep = search->sweep;
    Node children[SEARCH_BATCH];
    search->stack = grow(search->stack, &search->capacity, SEARCH_BATCH, sizeof(Node));
    search->stack[0] = root;
    for (size_t count = 1; count > 0;) {
        if (count + SEARCH_BATCH > search->capacity)
            search->stack =
                grow(search->stack, &search->capacity, count + SEARCH_BATCH, sizeof(Node));
        const Node *end = search->stack + count;
        Node *kept = search->stack + (count > SEARCH_BATCH ? count - SEARCH_BATCH : 0);
        Node *child = children;
        for (const Node *next = kept; next < end; next++) {
            Node node = *next;
            int form = lowest_bit(node.untried);
            node.untried &= node.untried - 1;
            *kept = node;
            kept += node.untried != 0;

            CellBits empty = after_placing(fits, sweep, node.empty, form);
            if (__builtin_expect(empty == 0, 0)) {
                if (!search->found(search->context, node.path, form))
                    return false;
                continue;
            }
            FormBits allowed = node.allowed & fits->other_shapes[form];
            FormBits untried = choices(fits, sweep, empty, allowed);
            *child = (Node){empty, allowed, untried, node.path << PATH_BITS | (uint64_t)form};
            child += (untried != 0) & !has_pocket(sweep, empty);
        }
        memcpy(kept, children, (size_t)(child - children) * sizeof(Node));
        count = (size_t)(kept - search->stack + (child - children));
    }
    return true;
}

/* Tries `sample` evenly spaced placements out of the `total` that the nodes have. Returns the
 * number of children worth going on with. */
KERNEL static int sample_children(const Search *search, const Node *nodes, int total, int sample,
                                  Random *random, Node *children)
{
    int count = 0;
    int passed = 0;
    int offset = random_below(random, total);
    for (int i = 0; i < sample; i++) {
        int wanted = (i * total + offset) / sample;
        for (; passed + count_bits(nodes->untried) <= wanted; nodes++)
            passed += count_bits(nodes->untried);
        FormBits forms = nodes->untried;
        for (int skipped = passed; skipped < wanted; skipped++)
            forms &= forms - 1;
        int form = lowest_bit(forms);
        CellBits empty = after_placing(search->fits, search->sweep, nodes->empty, form);
        if (!empty)
            continue;
        FormBits allowed = nodes->allowed & search->fits->other_shapes[form];
        children[count] =
            (Node){empty, allowed, choices(search->fits, search->sweep, empty, allowed)};
        count += (children[count].untried != 0) & !has_pocket(search->sweep, empty);
    }
    return count;
}

/* In whole numbers, so that every machine plans the same search. */
KERNEL static uint64_t estimate(const Search *search, Node root, int sample, Random *random)
{
    enum { UNIT = 256 };
    Node layers[2][LARGEST_SAMPLE];
    layers[0][0] = root;
    uint64_t weight = UNIT;
    uint64_t placements = 0;
    for (int depth = 0, count = root.untried != 0; count > 0; depth++) {
        const Node *nodes = layers[depth % 2];
        int total = 0;
        for (int i = 0; i < count; i++)
            total += count_bits(nodes[i].untried);
        int taken = min_int(total, sample);
        placements += weight * (uint64_t)total;
        weight = weight * (uint64_t)total / (uint64_t)taken;
        count = sample_children(search, nodes, total, taken, random, layers[(depth + 1) % 2]);
    }
    return placements / UNIT;
}
