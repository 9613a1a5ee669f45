#include "blast/solver/tolls/pair_moves.h"

#include <stdlib.h>

#include "base/memory.h"
#include "blast/solver/bounds/rating.h"

static Cost *costs_of(PairSide side)
{
    const ColumnTakes *takes = side.takes;
    Cost *costs = allocate((size_t)takes->take_count + 1, sizeof *costs);
    for (int i = 0; i < takes->take_count; i++) {
        const Take *take = &takes->takes[i];
        const Take *singles = &takes->takes[takes->first_take[take->from]];
        int toll = 0;
        for (uint32_t parts = take->parts; parts; parts &= parts - 1)
            toll += side.tolls[singles[lowest_bit(parts)].prefix];
        costs[i] = (Cost)(take->runs * side.run_cost + side.toll_sign * toll);
    }
    return costs;
}

static inline void add_move(PairMoves *moves, int32_t take, int cost)
{
    size_t needed = (size_t)moves->count + 1;
    if (needed > moves->capacities[0]) {
        moves->moves = grow(moves->moves, &moves->capacities[0], needed, sizeof *moves->moves);
        moves->takes = grow(moves->takes, &moves->capacities[1], needed, sizeof *moves->takes);
    }
    const Take *taken = &moves->right->takes[take];
    moves->moves[moves->count] = (RightMove){taken->from, taken->to, (Cost)cost};
    moves->takes[moves->count++] = take;
}

/* For shapes of one colour. 0 if they cannot make a move together. */
static inline int usable_contacts(Shape left, Shape right, bool at_once)
{
    Cells touching = left.cells & right.cells;
    int contacts = count_cells(touching & ~(touching << CELL_BITS));
    /* Runs of two columns form no ring, so this many contacts connect them all. */
    return at_once || contacts == left.runs + right.runs - 1 ? contacts : 0;
}

static void add_moves_with(PairMoves *moves, Shape left, const Shape *shapes, int count,
                           const Cost *costs)
{
    for (const Shape *shape = shapes; shape < shapes + count; shape++) {
        int contacts = usable_contacts(left, *shape, moves->at_once);
        if (contacts == 0)
            continue;
        for (int32_t i = shape->first_take; i != NONE; i = moves->right->takes[i].next_like)
            add_move(moves, i, costs[i] - contacts * COST_PER_BLAST);
    }
}

void pair_moves_list(PairMoves *moves, PairSide left, PairSide right, bool at_once)
{
    *moves = (PairMoves){left.takes, right.takes, at_once, costs_of(left)};
    Cost *costs = costs_of(right);
    for (int32_t i = 0; i < right.takes->take_count; i++) {
        if (goes_alone(moves, &right.takes->takes[i]))
            add_move(moves, i, costs[i]);
    }
    Shape *by_colour = allocate((size_t)right.takes->shape_count + 1, sizeof *by_colour);
    int first[BLAST_COLOURS + 2] = {0};
    for (int colour = 1, place = 0; colour <= BLAST_COLOURS; first[++colour] = place) {
        for (int i = 0; i < right.takes->shape_count; i++) {
            if (right.takes->shapes[i].colour == colour)
                by_colour[place++] = right.takes->shapes[i];
        }
    }
    moves->first_with_shape = allocate((size_t)left.takes->shape_count + 1, sizeof(int32_t));
    moves->first_with_shape[0] = moves->count;
    for (int i = 0; i < left.takes->shape_count; i++) {
        Shape shape = left.takes->shapes[i];
        add_moves_with(moves, shape, by_colour + first[shape.colour],
                       first[shape.colour + 1] - first[shape.colour], costs);
        moves->first_with_shape[i + 1] = moves->count;
    }
    free(by_colour);
    free(costs);
}

void pair_moves_free(PairMoves *moves)
{
    free(moves->left_costs);
    free(moves->moves);
    free(moves->takes);
    free(moves->first_with_shape);
}

size_t pair_moves_count(const ColumnTakes *left, const ColumnTakes *right, bool at_once)
{
    size_t count = (size_t)right->take_count;
    for (const Shape *shape = right->shapes; shape < right->shapes + right->shape_count; shape++) {
        size_t partners = 0;
        for (int i = 0; i < left->shape_count; i++) {
            partners += left->shapes[i].colour == shape->colour &&
                        usable_contacts(left->shapes[i], *shape, at_once);
        }
        for (int32_t i = shape->first_take; i != NONE; i = right->takes[i].next_like)
            count += partners;
    }
    return count;
}
