#include "pentamino/solver/tree/piece_order.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { PER_FACE = 16, PER_CELL_OF_BOX = 4, PER_IMBALANCE = 16, CHANCE = 16, LESSON = 1 };

/* A piece is the harder to fit in, the more sides it shows and the more it sprawls. */
static int awkwardness_of(const Polyform *shape)
{
    int faces = 4 * shape->count;
    for (int i = 0; i < shape->count; i++)
        for (int j = 0; j < i; j++)
            faces -= 2 * cubes_touch(shape->cells[i], shape->cells[j]);
    Cube size = polyform_size(shape);
    Polyform ways[POLYFORM_MAX_ORIENTATIONS];
    int symmetries = POLYFORM_MAX_ORIENTATIONS / polyform_orientations(shape, TURN_IN_SPACE, ways);
    return PER_FACE * (faces + symmetries) + PER_CELL_OF_BOX * size.x * size.y * size.z +
           PER_IMBALANCE * shape_imbalance(shape);
}

void piece_order_start(PieceOrder *order, const Setup *setup)
{
    order->setup = setup;
    order->fewest_open_cells = setup->site.count + 1;
    for (int i = 0; i < setup->supply.count; i++) {
        const SupplyKind *kind = &setup->supply.kinds[i];
        order->awkwardness[i] = kind->piece < 0 ? 0 : awkwardness_of(&kind->shape);
    }
}

void piece_order_note(PieceOrder *order, const Walk *walk)
{
    if (walk->open_cells < order->fewest_open_cells) {
        order->fewest_open_cells = walk->open_cells;
        memcpy(order->left_over, walk->left, sizeof walk->left);
    }
}

static int descending(const void *a, const void *b)
{
    return (*(const int64_t *)a < *(const int64_t *)b) -
           (*(const int64_t *)a > *(const int64_t *)b);
}

void piece_order_sort(PieceOrder *order, const Walk *walk, int *options, int count)
{
    int64_t *keys = allocate((size_t)count, sizeof *keys);
    for (int i = 0; i < count; i++) {
        int64_t score = order->awkwardness[walk->cover->options[options[i]].kind];
        keys[i] = (score + random_below(&order->random, CHANCE)) << 32 | options[i];
    }
    qsort(keys, (size_t)count, sizeof *keys, descending);
    for (int i = 0; i < count; i++)
        options[i] = (int)(keys[i] & INT32_MAX);
    free(keys);
}

void piece_order_learn(PieceOrder *order)
{
    const Setup *setup = order->setup;
    for (int kind = 0; kind < setup->supply.count; kind++)
        if (setup->cover.kinds[kind].needed && order->left_over[kind] > 0)
            order->awkwardness[kind] += LESSON;
    order->fewest_open_cells = setup->site.count + 1;
}
